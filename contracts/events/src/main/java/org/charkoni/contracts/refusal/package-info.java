/** How a decider says no: a value with a stable code and a sentence for a person. Uses nothing else of ours. */
@NullMarked
package org.charkoni.contracts.refusal;

import org.jspecify.annotations.NullMarked;
