package org.charkoni.league.queries;

import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.variant.Family;
import org.charkoni.http.limits.Recent;
import org.charkoni.league.club.Club;
import org.charkoni.league.player.PlayedTable;
import org.charkoni.league.rating.Ratings;
import org.charkoni.league.store.Aggregates;
import org.charkoni.league.store.Calendar;
import org.charkoni.league.store.Calendar.Fixture;
import org.charkoni.league.store.ClubProjection;
import org.charkoni.league.store.HeapShares;
import org.charkoni.league.tournament.Tournament;
import org.jspecify.annotations.Nullable;

/**
 * Every table of a club in the fixed order, and the ratings that follow. After a write, only the tournaments that it
 * changed are read again, and their families are rated again from there on. No name is kept here.
 */
@Singleton
public class Annals {
    private static final long BYTES_PER_SEAT = 400;
    private static final long BYTES_PER_PLAYER = 400;
    private static final long BYTES_PER_CHAPTER = 1_000;

    /** Names settle the order of tournaments that one command created, since their ids are random. */
    private static final Comparator<Chapter> FIXED_ORDER = Comparator.<Chapter>comparingLong(
                    chapter -> chapter.fixture().created())
            .thenComparing(chapter -> chapter.occasion().name());

    private record Chapter(Fixture fixture, PlayedTable.Occasion occasion, List<PlayedTable> sittings, int seats) {}

    /** A family's ratings as one of its tournaments left them. */
    private record Rated(Fixture fixture, Ratings ratings) {}

    /** A club's history at one version of its stream. Players go by the ids that they have after all merges. */
    public static final class Edition {
        private final long version;
        private final Club club;
        private final List<Chapter> chapters;

        /** Handed on from edition to edition, and put right when a family is asked for. */
        private final Map<Family, List<Rated>> rated = new ConcurrentHashMap<>();

        private Edition(long version, Club club, List<Chapter> chapters) {
            this.version = version;
            this.club = club;
            this.chapters = chapters;
        }

        public Club club() {
            return club;
        }

        /** Oldest first. */
        public List<PlayedTable> sittings() {
            return chapters.stream()
                    .flatMap(chapter -> chapter.sittings().stream())
                    .toList();
        }

        public Ratings ratings(Family family) {
            return latest(rated.compute(family, (key, known) -> rate(key, known == null ? List.of() : known)));
        }

        /** Keeps what is known, up to the first tournament that has changed. */
        private List<Rated> rate(Family family, List<Rated> known) {
            List<Rated> trail = new ArrayList<>();
            boolean unchanged = true;
            for (Chapter chapter : playedIn(family)) {
                int at = trail.size();
                unchanged = unchanged
                        && at < known.size()
                        && known.get(at).fixture().equals(chapter.fixture());
                trail.add(
                        unchanged
                                ? known.get(at)
                                : new Rated(chapter.fixture(), latest(trail).after(chapter.sittings())));
            }
            return trail;
        }

        private List<Chapter> playedIn(Family family) {
            return chapters.stream()
                    .filter(chapter -> chapter.occasion().family() == family
                            && !chapter.sittings().isEmpty())
                    .toList();
        }

        private long heapBytes() {
            return BYTES_PER_SEAT * chapters.stream().mapToInt(Chapter::seats).sum()
                    + BYTES_PER_CHAPTER * (chapters.size() + 1)
                    + BYTES_PER_PLAYER * club.players().size();
        }

        private static Ratings latest(List<Rated> trail) {
            return trail.isEmpty() ? Ratings.NONE : trail.get(trail.size() - 1).ratings();
        }
    }

    private final Aggregates aggregates;
    private final ClubProjection streams;
    private final Calendar calendar;
    private final Recent<ClubId, Edition> editions = new Recent<>(HeapShares.ANNALS, Edition::heapBytes);

    Annals(Aggregates aggregates, ClubProjection streams, Calendar calendar) {
        this.aggregates = aggregates;
        this.streams = streams;
        this.calendar = calendar;
    }

    /** No older than the club's head at the call. */
    public Edition of(ClubId id) {
        long head = streams.head(aggregates.club(id).id().value()).version();
        Edition kept = editions.get(id);
        if (kept != null && kept.version >= head) {
            return kept;
        }
        return editions.merge(id, revised(id, head, kept), (a, b) -> a.version >= b.version ? a : b);
    }

    private Edition revised(ClubId id, long head, @Nullable Edition kept) {
        Club club = aggregates.club(id);
        Edition earlier = kept != null && kept.club.mergedInto().equals(club.mergedInto())
                ? kept
                : new Edition(0, club, List.of());
        Map<Fixture, Chapter> known =
                earlier.chapters.stream().collect(Collectors.toMap(Chapter::fixture, chapter -> chapter));
        List<Chapter> chapters = calendar.of(id, head).stream()
                .map(fixture -> Objects.requireNonNullElseGet(known.get(fixture), () -> read(fixture, club)))
                .sorted(FIXED_ORDER)
                .toList();
        Edition edition = new Edition(head, club, chapters);
        edition.rated.putAll(earlier.rated);
        return edition;
    }

    private Chapter read(Fixture fixture, Club club) {
        Tournament tournament = aggregates.tournament(fixture.tournament());
        return new Chapter(
                fixture,
                PlayedTable.Occasion.of(tournament),
                PlayedTable.in(tournament).stream()
                        .map(sitting -> sitting.by(club::canonical))
                        .toList(),
                tournament
                        .rounds()
                        .allTables()
                        .mapToInt(table -> table.plan().sitters().size())
                        .sum());
    }
}
