package org.charkoni.league.circuit;

import static org.charkoni.league.refusal.Refusals.refused;

import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.charkoni.contracts.id.CircuitId;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.contracts.league.CircuitEvent;
import org.charkoni.contracts.league.CircuitEvent.CircuitChanged;
import org.charkoni.contracts.league.CircuitEvent.CircuitCreated;
import org.charkoni.contracts.league.CircuitEvent.Rules;
import org.charkoni.contracts.refusal.DoesNotFit;
import org.charkoni.league.club.EventMetadata;
import org.charkoni.league.tournament.EntryDecider;
import org.jspecify.annotations.Nullable;

/**
 * A circuit, and the decisions about it. {@code ofClub} says whether a tournament is one of the club's.
 *
 * @param latest the record that last changed it
 */
public record Circuit(CircuitId id, Rules rules, EventMetadata latest) {
    private static final int MAX_TOURNAMENTS = 100;

    public static Circuit evolve(@Nullable Circuit before, CircuitEvent event, EventMetadata metadata) {
        if ((before == null) != (event instanceof CircuitCreated)) {
            throw new DoesNotFit("The event does not fit the circuit: " + event);
        }
        return new Circuit(event.circuit(), event.rules(), metadata);
    }

    public static List<CircuitEvent> create(CircuitId id, Rules rules, Predicate<TournamentId> ofClub) {
        check(rules, ofClub);
        return List.of(new CircuitCreated(id, rules));
    }

    public List<CircuitEvent> change(Rules changed, Predicate<TournamentId> ofClub) {
        check(changed, ofClub);
        return changed.equals(rules) ? List.of() : List.of(new CircuitChanged(id, changed));
    }

    public ClubId club() {
        return latest.club();
    }

    private static void check(Rules rules, Predicate<TournamentId> ofClub) {
        List<BigDecimal> points = rules.points();
        require(
                !points.isEmpty() && points.size() <= EntryDecider.MAX_ENTRIES,
                "`points` must hold 1 to " + EntryDecider.MAX_ENTRIES + " numbers.");
        require(
                IntStream.range(1, points.size()).allMatch(i -> points.get(i).compareTo(points.get(i - 1)) <= 0),
                "`points` gives a later place more than an earlier one.");
        require(points.get(points.size() - 1).signum() >= 0, "`points` cannot be negative.");
        require(rules.best() == null || rules.best() > 0, "`best` cannot be negative.");
        List<TournamentId> tournaments = rules.tournaments();
        require(tournaments.size() <= MAX_TOURNAMENTS, "A circuit has at most " + MAX_TOURNAMENTS + " tournaments.");
        require(Set.copyOf(tournaments).size() == tournaments.size(), "`tournaments` names a tournament twice.");
        tournaments.forEach(id -> require(ofClub.test(id), id + " is not a tournament of this club."));
    }

    private static void require(boolean holds, String detail) {
        if (!holds) {
            throw refused("bad-circuit", "%s", detail);
        }
    }
}
