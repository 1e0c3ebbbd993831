/** The catalogue of games: seats, boards, throws, variants and their options. Plain Java and Jackson. */
@NullMarked
package org.charkoni.contracts.variant;

import org.jspecify.annotations.NullMarked;
