/** The {@code charkoni} command: one class for each subcommand, which reads its options and does the talking. */
@NullMarked
package org.charkoni.deploy;

import org.jspecify.annotations.NullMarked;
