package org.charkoni.league.noticeboard;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Singleton;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.variant.Family;
import org.charkoni.league.club.Club;
import org.charkoni.league.player.Sitting;
import org.charkoni.league.rating.Ratings;
import org.charkoni.league.store.Archive;
import org.charkoni.league.store.Calendar;
import org.charkoni.league.store.Calendar.Fixture;
import org.charkoni.league.store.ClubStreams;
import org.charkoni.league.tournament.Tournament;
import org.jspecify.annotations.Nullable;

/**
 * Every table of a club in the fixed order, and the ratings that follow. After a write, only the tournaments that it
 * changed are read again, and only their families rated again. No name is kept here.
 */
@Singleton
public class Annals {
    private static final int MAX_CACHED_TABLES = 100_000;

    /** Names settle the order of tournaments that one command created, since their ids are random. */
    private static final Comparator<Chapter> FIXED_ORDER = Comparator.<Chapter>comparingLong(
                    chapter -> chapter.fixture().created())
            .thenComparing(chapter -> chapter.occasion().name());

    private record Chapter(Fixture fixture, Sitting.Occasion occasion, List<Sitting> sittings) {}

    /** A club's history at one version of its stream. Players go by the ids that they have after all merges. */
    public static final class Edition {
        private final long version;
        private final Club club;
        private final List<Chapter> chapters;
        private final Map<Family, Ratings> ratings = new ConcurrentHashMap<>();

        private Edition(long version, Club club, List<Chapter> chapters) {
            this.version = version;
            this.club = club;
            this.chapters = chapters;
        }

        public Club club() {
            return club;
        }

        /** Oldest first. */
        public List<Sitting> sittings() {
            return sittingsIn(chapters);
        }

        public Ratings ratings(Family family) {
            return ratings.computeIfAbsent(family, key -> Ratings.of(sittingsIn(chaptersOf(key))));
        }

        private List<Chapter> chaptersOf(Family family) {
            return chapters.stream()
                    .filter(chapter -> chapter.occasion().family() == family)
                    .toList();
        }

        private List<Fixture> fixturesOf(Family family) {
            return chaptersOf(family).stream()
                    .filter(chapter -> !chapter.sittings().isEmpty())
                    .map(Chapter::fixture)
                    .toList();
        }

        private int weight() {
            int tables = chapters.stream()
                    .mapToInt(chapter -> chapter.sittings().size() + 1)
                    .sum();
            return Math.min(MAX_CACHED_TABLES, tables + club.players().size() + 1);
        }

        private static List<Sitting> sittingsIn(List<Chapter> chapters) {
            return chapters.stream()
                    .flatMap(chapter -> chapter.sittings().stream())
                    .toList();
        }
    }

    private final Archive archive;
    private final ClubStreams streams;
    private final Calendar calendar;
    private final Cache<ClubId, Edition> editions = Caffeine.newBuilder()
            .maximumWeight(MAX_CACHED_TABLES)
            .<ClubId, Edition>weigher((club, edition) -> edition.weight())
            .build();

    Annals(Archive archive, ClubStreams streams, Calendar calendar) {
        this.archive = archive;
        this.streams = streams;
        this.calendar = calendar;
    }

    /** No older than the club's head at the call. */
    public Edition of(ClubId id) {
        long head = streams.head(archive.club(id).id().value()).version();
        Edition kept = editions.getIfPresent(id);
        if (kept != null && kept.version >= head) {
            return kept;
        }
        return editions.asMap().merge(id, revised(id, head, kept), (a, b) -> a.version >= b.version ? a : b);
    }

    private Edition revised(ClubId id, long head, @Nullable Edition kept) {
        Club club = archive.club(id);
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
        earlier.ratings.forEach((family, ratings) -> {
            if (earlier.fixturesOf(family).equals(edition.fixturesOf(family))) {
                edition.ratings.put(family, ratings);
            }
        });
        return edition;
    }

    private Chapter read(Fixture fixture, Club club) {
        Tournament tournament = archive.tournament(fixture.tournament());
        return new Chapter(
                fixture,
                Sitting.Occasion.of(tournament),
                Sitting.in(tournament).stream()
                        .map(sitting -> sitting.by(club::canonical))
                        .toList());
    }
}
