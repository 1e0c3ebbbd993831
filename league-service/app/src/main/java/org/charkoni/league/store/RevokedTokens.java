package org.charkoni.league.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.RawRecord;
import org.charkoni.http.access.Revocations;

/** Every revoked token, kept in memory so that checking one needs no query. */
@Singleton
class RevokedTokens implements Revocations {
    private final Database database;
    private volatile Set<String> revoked = Set.of();

    RevokedTokens(Database database) {
        this.database = database;
    }

    @Override
    public boolean isRevoked(String tokenId) {
        return revoked.contains(tokenId);
    }

    static void store(List<String> tokenIds, Transaction transaction) {
        transaction.write(
                "insert into revoked_token select unnest(?) order by 1 on conflict do nothing",
                Column.of("text", tokenIds, id -> id.replace("\0", "")));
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
        revoked = Set.copyOf(database.read("select id from revoked_token", row -> row.getString(1)));
    }
}
