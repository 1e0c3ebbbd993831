/** Tables in CSV and XLSX: read as people really save them, and written so that text stays text. Plain Java. */
@NullMarked
package org.charkoni.league.spreadsheet;

import org.jspecify.annotations.NullMarked;
