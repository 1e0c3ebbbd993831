package org.charkoni.league.readmodel;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import io.quarkus.panache.common.Sort;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.UUID;
import org.charkoni.http.paging.Slice;
import org.charkoni.league.club.Club;

/** The installation's clubs. */
@ApplicationScoped
@Transactional
public class ClubRepository implements PanacheRepositoryBase<ClubEntity, UUID> {
    public void save(Club club) {
        ClubEntity row = new ClubEntity();
        row.id = club.id().value();
        row.name = ColumnValues.text(club.name());
        row.memberCount = club.members().size();
        getSession().merge(row);
    }

    public List<ClubEntity> byId(Slice slice) {
        return slice.cursor(this::findByIdOptional)
                .map(last -> find("id > ?1", Sort.by("id"), last.id))
                .orElseGet(() -> findAll(Sort.by("id")))
                .range(0, slice.limit() - 1)
                .list();
    }
}
