/** This instance's copy of the log, in a RocksDB that can be deleted and rebuilt. Knows nothing of the rules. */
@NullMarked
package org.charkoni.games.eventstore.rocksdb;

import org.jspecify.annotations.NullMarked;
