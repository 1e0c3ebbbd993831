package org.charkoni.league.readmodel;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.UUID;

/** Every tournament's tables. */
@ApplicationScoped
public class MatchTableRepository implements PanacheRepositoryBase<MatchTableEntity, UUID> {}
