/** "Those cowries are loaded": throws seen against throws expected. Plain Java; its one random source is seeded. */
@NullMarked
package org.charkoni.games.audit.fairness;

import org.jspecify.annotations.NullMarked;
