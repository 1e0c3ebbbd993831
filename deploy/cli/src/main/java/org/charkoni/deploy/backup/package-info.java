/** The backup file, and copying the log and the keys into and out of it. docs/operations.md gives the format. */
@NullMarked
package org.charkoni.deploy.backup;

import org.jspecify.annotations.NullMarked;
