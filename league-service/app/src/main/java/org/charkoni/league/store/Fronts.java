package org.charkoni.league.store;

import com.github.benmanes.caffeine.cache.Cache;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.contracts.log.Accepted;
import org.charkoni.contracts.log.Head;
import org.jspecify.annotations.Nullable;

/** The head of each club's stream, and mostly the record that made it, so that a club is read without a query. */
final class Fronts {
    private static final int MAX_RECORD_BYTES = 16 << 10;

    /** @param record null unless this instance wrote it to the database and it is small */
    private record Front(Head head, @Nullable Accepted<LeagueEvent> record) {
        int estimatedBytes() {
            return 400 + (record == null ? 0 : 3 * record.bytes().length);
        }
    }

    private final Function<UUID, Head> stored;
    private final Cache<UUID, Front> fronts = HeapShares.FRONTS.cache(Front::estimatedBytes);

    Fronts(Function<UUID, Head> stored) {
        this.stored = stored;
    }

    Head head(UUID club) {
        return fronts.get(club, id -> new Front(stored.apply(id), null)).head();
    }

    Optional<Accepted<LeagueEvent>> latest(UUID club) {
        return Optional.ofNullable(fronts.getIfPresent(club)).map(Front::record);
    }

    /** The database has this record now. A reader may have found a later one there already, which another instance wrote. */
    void advanceTo(Accepted<LeagueEvent> record) {
        Front fresh = new Front(record.head(), record.bytes().length > MAX_RECORD_BYTES ? null : record);
        fronts.asMap()
                .merge(
                        record.envelope().stream(),
                        fresh,
                        (known, unused) -> known.head().version() > fresh.head().version() ? null : fresh);
    }

    /** Waits for a load that is under way, which {@code invalidateAll} need not. */
    void forget(UUID club) {
        fronts.asMap().compute(club, (id, known) -> null);
    }
}
