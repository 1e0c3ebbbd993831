package org.charkoni.league.readmodel;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.UUID;
import org.charkoni.contracts.id.CircuitId;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.http.paging.Slice;

/** Every club's circuits. */
@ApplicationScoped
@Transactional
public class CircuitRepository implements PanacheRepositoryBase<CircuitEntity, UUID> {
    public List<CircuitId> newestFirst(ClubId club, Slice slice) {
        return CompetitionEntity.newestFirst(this, club, new WhereClause(), slice).stream()
                .map(row -> new CircuitId(row.id))
                .toList();
    }
}
