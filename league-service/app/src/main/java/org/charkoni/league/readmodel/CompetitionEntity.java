package org.charkoni.league.readmodel;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.persistence.MappedSuperclass;
import java.util.List;
import java.util.UUID;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.http.paging.Slice;

/** A tournament, season or circuit. They are listed newest first. */
@MappedSuperclass
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields.
public abstract class CompetitionEntity extends ClubOwnedEntity {
    public String name;

    /** The version of the club's stream that created it. */
    public long createdVersion;

    /** One keyset page of a club's rows that meet the conditions. */
    static <R extends CompetitionEntity> List<R> newestFirst(
            PanacheRepositoryBase<R, UUID> rows, ClubId club, WhereClause where, Slice slice) {
        where.and("club = ?", club.value());
        slice.cursor(id -> rows.findByIdOptional(id).filter(row -> row.clubId().equals(club)))
                .ifPresent(last -> where.and(
                        "createdVersion <= ? and (createdVersion < ? or id > ?)",
                        last.createdVersion,
                        last.createdVersion,
                        last.id));
        return rows.find(where.hql() + " order by createdVersion desc, id", where.values())
                .range(0, slice.limit() - 1)
                .list();
    }
}
