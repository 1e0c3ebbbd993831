package org.charkoni.league.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Singleton;
import java.util.Set;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.RawRecord;
import org.charkoni.http.access.Revocations;

/** Every revoked token, kept in memory so that checking one needs no query. */
@Singleton
class RevokedTokens implements Revocations {
    private volatile Set<String> revoked = Set.of();

    @Override
    public boolean isRevoked(String tokenId) {
        return revoked.contains(tokenId);
    }

    /** Within the transaction of the batch that revokes it. */
    static void store(String tokenId) {
        RecordRow.getSession()
                .createNativeMutationQuery("insert into revoked_token values (?1) on conflict do nothing")
                .setParameter(1, tokenId.replace("\0", ""))
                .executeUpdate();
    }

    /** Another instance may have stored the batch, so this only looks for a reason to ask the database. */
    void noticing(Batch batch) {
        if (batch.records().stream()
                .map(RawRecord::value)
                .anyMatch(bytes -> bytes != null && new String(bytes, ISO_8859_1).contains("token-revoked"))) {
            load();
        }
    }

    void load() {
        revoked = Set.copyOf(QuarkusTransaction.requiringNew()
                .call(() -> RecordRow.getSession()
                        .createNativeQuery("select id from revoked_token", String.class)
                        .list()));
    }
}
