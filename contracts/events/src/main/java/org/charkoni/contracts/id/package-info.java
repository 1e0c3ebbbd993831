/** Identifiers and hashes, each a type of its own. Uses nothing else of ours. */
@NullMarked
package org.charkoni.contracts.id;

import org.jspecify.annotations.NullMarked;
