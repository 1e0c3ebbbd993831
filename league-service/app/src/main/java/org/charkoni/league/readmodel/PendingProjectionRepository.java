package org.charkoni.league.readmodel;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import io.quarkus.panache.common.Sort;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import java.util.Optional;
import java.util.UUID;

/** The clubs that are still to be projected. */
@ApplicationScoped
public class PendingProjectionRepository implements PanacheRepositoryBase<PendingProjectionEntity, UUID> {
    /** Until the transaction ends, so replicas that start together take turns. */
    public Optional<PendingProjectionEntity> lockNext() {
        return findAll(Sort.by("club")).withLock(LockModeType.PESSIMISTIC_WRITE).firstResultOptional();
    }
}
