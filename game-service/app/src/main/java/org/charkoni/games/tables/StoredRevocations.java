package org.charkoni.games.tables;

import jakarta.inject.Singleton;
import org.charkoni.games.eventstore.rocksdb.KeyPrefix;
import org.charkoni.games.eventstore.rocksdb.PersistentSet;
import org.charkoni.games.eventstore.rocksdb.RocksStore;
import org.charkoni.http.access.Revocations;

/** The tokens that the league has revoked, as far as this instance has read its topic. */
@Singleton
class StoredRevocations implements Revocations {
    private final PersistentSet tokens;

    StoredRevocations(RocksStore store) {
        tokens = new PersistentSet(store, KeyPrefix.REVOKED_TOKEN);
    }

    @Override
    public boolean isRevoked(String tokenId) {
        return tokens.contains(tokenId);
    }

    void revoke(String tokenId) {
        tokens.add(tokenId);
    }
}
