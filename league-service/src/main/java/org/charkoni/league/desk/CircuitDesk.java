package org.charkoni.league.desk;

import static java.util.Objects.requireNonNullElse;

import jakarta.inject.Singleton;
import java.math.BigDecimal;
import java.util.List;
import org.charkoni.contracts.id.CircuitId;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.contracts.league.CircuitEvent.Rules;
import org.charkoni.contracts.personal.Words;
import org.charkoni.http.access.Caller;
import org.charkoni.league.circuit.Circuit;
import org.charkoni.league.store.Archive;
import org.charkoni.league.tournament.Numbers;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Sets up and changes circuits. */
@Singleton
public class CircuitDesk {
    private final Scribe scribe;
    private final Archive archive;

    @Schema(description = "A circuit to set up")
    public record NewCircuit(
            @Schema(description = "The circuit's name", examples = "Grand Prix 2027")
            String name,

            @Schema(description = "For first, second … place in a tournament; later places get none")
            List<BigDecimal> points,

            @Schema(description = "How many of a player's results count; without it, or with 0, all do") @Nullable
            Integer best,

            @Schema(description = "The club's own; at most 100. Each counts once it is finished.") @Nullable
            List<TournamentId> tournaments) {}

    @Schema(description = "What to change in a circuit. Each field replaces the old one whole; those left out stay.")
    public record CircuitChange(
            @Schema(description = "The circuit's name") @Nullable
            String name,

            @Schema(description = "For first, second … place in a tournament") @Nullable
            List<BigDecimal> points,

            @Schema(description = "How many of a player's results count; 0 for all") @Nullable
            Integer best,

            @Schema(description = "All its tournaments") @Nullable
            List<TournamentId> tournaments) {}

    CircuitDesk(Scribe scribe, Archive archive) {
        this.scribe = scribe;
        this.archive = archive;
    }

    public Circuit create(Caller caller, ClubId club, NewCircuit wanted) {
        CircuitId id = new CircuitId(caller.commandId().creates("circuit"));
        scribe.write(caller, archive.club(club).id(), draft -> {
            Rules rules = rules(
                    wanted.name(), wanted.points(), wanted.best(), requireNonNullElse(wanted.tournaments(), List.of()));
            return Circuit.create(id, rules, archive.tournamentsOf(club)::contains);
        });
        return archive.circuit(id);
    }

    public Circuit change(Caller caller, CircuitId id, CircuitChange change) {
        scribe.write(caller, archive.circuit(id).club(), draft -> {
            Circuit circuit = archive.circuit(id);
            Rules old = circuit.rules();
            Rules rules = rules(
                    requireNonNullElse(change.name(), old.name()),
                    requireNonNullElse(change.points(), old.points()),
                    change.best() == null ? old.best() : change.best(),
                    requireNonNullElse(change.tournaments(), old.tournaments()));
            return circuit.change(rules, archive.tournamentsOf(circuit.club())::contains);
        });
        return archive.circuit(id);
    }

    private static Rules rules(
            String name, List<BigDecimal> points, @Nullable Integer best, List<TournamentId> tournaments) {
        return new Rules(
                Words.name("name", name),
                points.stream().map(place -> Numbers.checked("points", place)).toList(),
                best == null || best == 0 ? null : best,
                tournaments);
    }
}
