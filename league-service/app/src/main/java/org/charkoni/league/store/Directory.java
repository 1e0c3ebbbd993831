package org.charkoni.league.store;

import com.github.benmanes.caffeine.cache.Cache;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.league.store.Subjects.Kind;

/** Finds the history behind an id. */
@Singleton
class Directory {
    /** A history: a club's own, or that of one of its tournaments, seasons or circuits. */
    record Subject(ClubId club, UUID id) {}

    private static final String FIRST_USE =
            "select club, subject from listing where id = ? and kind = ? order by version limit 1";
    private static final String ALL = "select id from listing where kind = ? order by id";
    private static final String IN_CLUB =
            "select id from listing where kind = ? and club = ? order by version desc, id";

    private static final int BYTES_PER_ID = 250;

    private record Wanted(Kind kind, UUID id) {}

    private final Cache<Wanted, Subject> known = HeapShares.DIRECTORY.cache(BYTES_PER_ID);

    private final Database database;

    Directory(Database database) {
        this.database = database;
    }

    Optional<Subject> find(Kind kind, UUID id) {
        Wanted wanted = new Wanted(kind, id);
        return Optional.ofNullable(known.getIfPresent(wanted)).or(() -> lookUp(wanted));
    }

    List<ClubId> clubs() {
        return database.read(ALL, row -> new ClubId(row.getObject(1, UUID.class)), Kind.CLUB.keyword());
    }

    /** Newest first. */
    List<UUID> inClub(Kind kind, ClubId club) {
        return database.read(IN_CLUB, row -> row.getObject(1, UUID.class), kind.keyword(), club.value());
    }

    private Optional<Subject> lookUp(Wanted wanted) {
        Optional<Subject> found = database
                .read(
                        FIRST_USE,
                        row -> new Subject(new ClubId(row.getObject(1, UUID.class)), row.getObject(2, UUID.class)),
                        wanted.id(),
                        wanted.kind().keyword())
                .stream()
                .findFirst();
        found.ifPresent(subject -> known.put(wanted, subject));
        return found;
    }
}
