package org.charkoni.games.tables;

import jakarta.inject.Singleton;
import org.charkoni.games.store.Key.Shelf;
import org.charkoni.games.store.Roll;
import org.charkoni.games.store.Store;
import org.charkoni.http.access.Revocations;

/** The tokens that the league has revoked, as far as this instance has read its topic. */
@Singleton
class RevokedTokens implements Revocations {
    private final Roll tokens;

    RevokedTokens(Store store) {
        tokens = new Roll(store, Shelf.REVOKED_TOKEN);
    }

    @Override
    public boolean isRevoked(String tokenId) {
        return tokens.contains(tokenId);
    }

    void revoke(String tokenId) {
        tokens.add(tokenId);
    }
}
