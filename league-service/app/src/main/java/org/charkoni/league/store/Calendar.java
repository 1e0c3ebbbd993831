package org.charkoni.league.store;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.TournamentId;

/** Tells in one query which tournaments a club has, and which of them have changed. */
@Singleton
public class Calendar {
    private static final String FIXTURES = """
            select l.id, l.version,
                (select max(c.version) from chapter c where c.subject = l.id and c.club = l.club and c.version <= ?)
            from listing l
            where l.kind = ? and l.club = ? and l.version <= ?
            """;

    /** A tournament, and the versions of the club's stream that created it and last changed it. */
    public record Fixture(TournamentId tournament, long created, long changed) {}

    private final Database database;

    Calendar(Database database) {
        this.database = database;
    }

    /** As of a version of the club's stream, in no order. */
    public List<Fixture> of(ClubId club, long version) {
        return database.read(
                FIXTURES,
                row -> new Fixture(new TournamentId(row.getObject(1, UUID.class)), row.getLong(2), row.getLong(3)),
                version,
                Subjects.Kind.TOURNAMENT.keyword(),
                club.value(),
                version);
    }
}
