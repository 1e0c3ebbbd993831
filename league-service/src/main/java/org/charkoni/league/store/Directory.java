package org.charkoni.league.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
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

    private record Wanted(Kind kind, UUID id) {}

    private final Cache<Wanted, Subject> known =
            Caffeine.newBuilder().maximumSize(50_000).build();

    Optional<Subject> find(Kind kind, UUID id) {
        Wanted wanted = new Wanted(kind, id);
        return Optional.ofNullable(known.getIfPresent(wanted)).or(() -> lookUp(wanted));
    }

    @Transactional
    Optional<Subject> lookUp(Wanted wanted) {
        Optional<Subject> found = ListingRow.<ListingRow>find(
                        "key.id = ?1 and kind = ?2 order by key.version",
                        wanted.id(),
                        wanted.kind().keyword())
                .firstResultOptional()
                .map(row -> new Subject(new ClubId(row.key.club()), row.subject));
        found.ifPresent(subject -> known.put(wanted, subject));
        return found;
    }

    @Transactional
    List<ClubId> clubs() {
        return ListingRow.<ListingRow>list("kind = ?1 order by key.id", Kind.CLUB.keyword()).stream()
                .map(row -> new ClubId(row.key.id()))
                .toList();
    }

    /** Newest first. */
    @Transactional
    List<UUID> inClub(Kind kind, ClubId club) {
        return ListingRow.<ListingRow>list(
                        "kind = ?1 and key.club = ?2 order by key.version desc, key.id", kind.keyword(), club.value())
                .stream()
                .map(row -> row.key.id())
                .toList();
    }
}
