package org.charkoni.league.readmodel;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.UUID;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.league.tournament.Tournament;
import org.jspecify.annotations.Nullable;

/** The tournaments whose {@code rounds_planned} is due. */
@ApplicationScoped
@Transactional
public class PendingPlanRepository implements PanacheRepositoryBase<PendingPlanEntity, UUID> {
    public void put(Tournament tournament) {
        getSession()
                .createMutationQuery("""
                        insert into PendingPlan (tournament, club, version) values (?1, ?2, ?3)
                        on conflict (tournament) do update set version = excluded.version
                        """)
                .setParameter(1, tournament.id().value())
                .setParameter(2, tournament.club().value())
                .setParameter(3, tournament.latest().version())
                .executeUpdate();
    }

    public List<PendingPlanEntity> of(ClubId club) {
        return list("club", club.value());
    }

    public List<ClubId> clubs() {
        return getSession().createSelectionQuery("select distinct club from PendingPlan", UUID.class).list().stream()
                .map(ClubId::new)
                .toList();
    }

    /** Changes nothing if the tournament has become due again. It locks the two rows in the order that the projection does. */
    public void settle(PendingPlanEntity due, @Nullable Integer rounds) {
        getSession()
                .createMutationQuery("""
                        update Tournament set roundsPlanned = ?1
                        where id = ?2 and exists (select 1 from PendingPlan p where p.tournament = ?2 and p.version = ?3)
                        """)
                .setParameter(1, rounds)
                .setParameter(2, due.tournament)
                .setParameter(3, due.version)
                .executeUpdate();
        delete("tournament = ?1 and version = ?2", due.tournament, due.version);
    }
}
