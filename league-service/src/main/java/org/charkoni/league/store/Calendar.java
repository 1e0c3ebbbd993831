package org.charkoni.league.store;

import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.UUID;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.TournamentId;

/** Tells in one query which tournaments a club has, and which of them have changed. */
@Singleton
public class Calendar {
    private static final String FIXTURES = """
            select l.key.id, l.key.version,
                (select max(c.key.version) from ChapterRow c
                 where c.key.subject = l.key.id and c.key.club = ?2 and c.key.version <= ?3)
            from ListingRow l where l.kind = ?1 and l.key.club = ?2 and l.key.version <= ?3
            """;

    /** A tournament, and the versions of the club's stream that created it and last changed it. */
    public record Fixture(TournamentId tournament, long created, long changed) {}

    /** As of a version of the club's stream, in no order. */
    @Transactional
    public List<Fixture> of(ClubId club, long version) {
        return ListingRow.getSession()
                .createSelectionQuery(FIXTURES, Object[].class)
                .setParameter(1, Subjects.Kind.TOURNAMENT.keyword())
                .setParameter(2, club.value())
                .setParameter(3, version)
                .list()
                .stream()
                .map(row -> new Fixture(new TournamentId((UUID) row[0]), (Long) row[1], (Long) row[2]))
                .toList();
    }
}
