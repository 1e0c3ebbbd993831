package org.charkoni.league.store;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.charkoni.http.access.Revocations;
import org.charkoni.league.readmodel.ColumnValues;

/** Every revoked token, kept in memory too so that checking one needs no query. */
@ApplicationScoped
public class RevokedTokens implements Revocations, PanacheRepositoryBase<RevokedTokenEntity, String> {
    private final Set<String> revoked = ConcurrentHashMap.newKeySet();

    @Override
    public boolean isRevoked(String tokenId) {
        return revoked.contains(tokenId);
    }

    public void store(String tokenId) {
        getSession()
                .createMutationQuery("insert into RevokedToken (id) values (?1) on conflict do nothing")
                .setParameter(1, ColumnValues.text(tokenId))
                .executeUpdate();
    }

    /** Only adds, so a database that has lost commits revives no token. */
    public void load() {
        DatabaseErrors.inTransaction(
                () -> revoked.addAll(listAll().stream().map(row -> row.id).toList()));
    }
}
