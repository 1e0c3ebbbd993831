package org.charkoni.league.store;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.util.List;
import java.util.UUID;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.variant.Seat;
import org.charkoni.league.player.Tally;
import org.hibernate.annotations.Immutable;

/**
 * A game's running totals, at each version that changed them. So the totals at any version are those of the last row
 * at or before it. They are three numbers for each seat in turn: throws, captures and pieces lost.
 */
@Entity
@Immutable
@Table(name = "game_tally")
class TallyRow extends PanacheEntityBase {
    private static final int PER_SEAT = 3;

    @Embeddable
    record Key(UUID game, long version) {}

    @EmbeddedId
    Key key;

    int[] totals;

    TallyRow() {}

    TallyRow(Key key, int[] totals) {
        this.key = key;
        this.totals = totals;
    }

    static int[] zeros() {
        return new int[Seat.values().length * PER_SEAT];
    }

    static int[] at(UUID game, long version) {
        return TallyRow.<TallyRow>find(
                        "from TallyRow t where t.key.game = ?1 and t.key.version <= ?2 order by t.key.version desc",
                        game,
                        version)
                .firstResultOptional()
                .map(row -> row.totals)
                .orElseGet(TallyRow::zeros);
    }

    static int[] after(int[] before, List<GameEvent> events) {
        int[] totals = before.clone();
        for (GameEvent event : events) {
            for (Seat seat : Seat.values()) {
                Tally more = Tally.of(event, seat);
                totals[first(seat)] += more.throwsMade();
                totals[first(seat) + 1] += more.captures();
                totals[first(seat) + 2] += more.piecesLost();
            }
        }
        return totals;
    }

    static Tally of(int[] totals, Seat seat) {
        return new Tally(totals[first(seat)], totals[first(seat) + 1], totals[first(seat) + 2]);
    }

    @SuppressWarnings("EnumOrdinal") // The four seats are fixed, and the store can be rebuilt.
    private static int first(Seat seat) {
        return seat.ordinal() * PER_SEAT;
    }
}
