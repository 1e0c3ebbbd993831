package org.charkoni.league.store;

import com.github.benmanes.caffeine.cache.Cache;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.contracts.log.Accepted;
import org.charkoni.contracts.log.Alarm;
import org.charkoni.contracts.log.Codec;
import org.charkoni.contracts.log.Envelope;
import org.charkoni.contracts.log.LogHealth;
import org.charkoni.http.limits.HeapShare;
import org.charkoni.http.limits.Recent;
import org.charkoni.league.club.EventMetadata;
import org.charkoni.league.store.Directory.Subject;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Folds one kind of history into its state. Recent states are kept, and brought up to date record by record. */
final class AggregateLoader<S, E extends LeagueEvent> {
    /** A history's {@code evolve}. The state is null before the first event. */
    interface Evolve<S, E> {
        S apply(@Nullable S state, E event, EventMetadata metadata);
    }

    /** The state as of a version of the club's stream, and the size of the records that made it. */
    private record Snapshot<S>(@Nullable S state, long version, long bytes) {
        /** A state takes up to two and a half times the room of its records. */
        long heapBytes() {
            return BYTES_PER_SUBJECT + bytes * 5 / 2;
        }
    }

    private static final Logger LOG = Logger.getLogger(AggregateLoader.class);
    private static final int RECORDS_PER_QUERY = 200;
    private static final int BYTES_PER_QUERY = 2 << 20;
    private static final int BYTES_PER_SUBJECT = 200;

    private final ClubProjection streams;
    private final LogHealth health;
    private final Class<E> events;
    private final Evolve<S, E> evolve;
    private final Recent<Subject, Snapshot<S>> recent;

    private final Cache<Subject, Boolean> begun = HeapShares.BEGINNINGS.cache(BYTES_PER_SUBJECT);

    AggregateLoader(ClubProjection streams, LogHealth health, Class<E> events, Evolve<S, E> evolve, HeapShare share) {
        this.streams = streams;
        this.health = health;
        this.events = events;
        this.evolve = evolve;
        this.recent = new Recent<>(share, Snapshot::heapBytes);
    }

    /** No older than the club's head at the call. */
    Optional<S> now(Subject subject) {
        long head = streams.head(subject.club().value()).version();
        Snapshot<S> snapshot = Objects.requireNonNullElse(recent.get(subject), new Snapshot<S>(null, 0, 0));
        if (snapshot.version() < head) {
            snapshot = caughtUp(subject, snapshot, head);
            recent.merge(subject, snapshot, (a, b) -> a.version() > b.version() ? a : b);
        }
        return Optional.ofNullable(snapshot.state());
    }

    /** False if the record that should begin it was passed over. Far cheaper than {@link #now} for a long history. */
    boolean exists(Subject subject) {
        return begun.get(subject, this::beginsSoundly) || now(subject).isPresent();
    }

    private boolean beginsSoundly(Subject subject) {
        return recordsAfter(subject, 0, Long.MAX_VALUE, 1).stream()
                .anyMatch(first -> apply(subject, null, Codec.LEAGUE.decodeAccepted(first)) != null);
    }

    Optional<S> asOf(Subject subject, Instant instant) {
        return Optional.ofNullable(advance(subject, new Snapshot<>(null, 0, 0), Long.MAX_VALUE, instant)
                .state());
    }

    /** A history in use is mostly one record behind, and that record is still in memory. */
    private Snapshot<S> caughtUp(Subject subject, Snapshot<S> from, long head) {
        Accepted<LeagueEvent> only = from.version() == head - 1
                ? streams.atHand(subject.club().value(), head).orElse(null)
                : null;
        if (only == null) {
            return advance(subject, from, head, Instant.MAX);
        }
        S state = apply(subject, from.state(), only.envelope());
        boolean isOurs = only.envelope().events().stream().anyMatch(event -> isAbout(subject, event));
        return new Snapshot<>(state, head, from.bytes() + (isOurs ? only.bytes().length : 0));
    }

    private static boolean isAbout(Subject subject, LeagueEvent event) {
        return Subjects.of(event, subject.club().value()).equals(subject.id());
    }

    private Snapshot<S> advance(Subject subject, Snapshot<S> from, long head, Instant until) {
        Snapshot<S> snapshot = from;
        List<byte[]> page;
        do {
            page = recordsAfter(subject, snapshot.version(), head, RECORDS_PER_QUERY);
            for (byte[] bytes : page) {
                Envelope<LeagueEvent> record = Codec.LEAGUE.decodeAccepted(bytes);
                if (record.at().isAfter(until)) {
                    return snapshot;
                }
                snapshot = new Snapshot<>(
                        apply(subject, snapshot.state(), record), record.version(), snapshot.bytes() + bytes.length);
            }
        } while (isFull(page));
        return new Snapshot<>(snapshot.state(), head, snapshot.bytes());
    }

    private static boolean isFull(List<byte[]> page) {
        return page.size() == RECORDS_PER_QUERY
                || page.stream().mapToLong(bytes -> bytes.length).sum() >= BYTES_PER_QUERY;
    }

    /** A record that does not fit is passed over whole, by every reader alike, so the club can go on. */
    private @Nullable S apply(Subject subject, @Nullable S before, Envelope<LeagueEvent> record) {
        EventMetadata metadata = new EventMetadata(subject.club(), record.version(), record.at(), record.by());
        S state = before;
        try {
            for (LeagueEvent event : record.events()) {
                if (isAbout(subject, event)) {
                    state = evolve.apply(state, events.cast(event), metadata);
                }
            }
            return state;
        } catch (RuntimeException e) {
            LOG.debugf(e, "Record %d of club %s does not fit its history", record.version(), subject.club());
            health.raise(Alarm.misfit(
                    record.stream(),
                    record.version(),
                    "it does not fit its history (%s)".formatted(e.getClass().getSimpleName())));
            return before;
        }
    }

    private List<byte[]> recordsAfter(Subject subject, long version, long head, int atMost) {
        return streams.chapters(subject, version, head, atMost, BYTES_PER_QUERY);
    }
}
