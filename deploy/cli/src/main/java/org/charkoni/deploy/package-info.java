/** The {@code charkoni} command: one class for each subcommand, which parses its options and prints the outcome. */
@NullMarked
package org.charkoni.deploy;

import org.jspecify.annotations.NullMarked;
