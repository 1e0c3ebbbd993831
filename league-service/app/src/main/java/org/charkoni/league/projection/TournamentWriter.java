package org.charkoni.league.projection;

import jakarta.inject.Singleton;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.id.TableId;
import org.charkoni.contracts.league.Sitter;
import org.charkoni.league.circuit.Leg;
import org.charkoni.league.player.PlayedTable;
import org.charkoni.league.projection.ReadModelWriter.Change;
import org.charkoni.league.readmodel.AppearanceEntity;
import org.charkoni.league.readmodel.AppearanceRepository;
import org.charkoni.league.readmodel.Chunks;
import org.charkoni.league.readmodel.FinalPlaceRepository;
import org.charkoni.league.readmodel.MatchTableEntity;
import org.charkoni.league.readmodel.PendingPlanRepository;
import org.charkoni.league.readmodel.PendingRatingRepository;
import org.charkoni.league.readmodel.PlayOrder;
import org.charkoni.league.readmodel.TournamentEntity;
import org.charkoni.league.tournament.Table;
import org.charkoni.league.tournament.Tournament;
import org.charkoni.league.tournament.TournamentSummary;

/** Writes the rows of a tournament: its own, its tables, who sat at them, and its final places. */
@Singleton
class TournamentWriter {
    private final RowWriter rows;
    private final AppearanceRepository appearances;
    private final FinalPlaceRepository finalPlaces;
    private final PendingRatingRepository pendingRatings;
    private final PendingPlanRepository pendingPlans;

    TournamentWriter(
            RowWriter rows,
            AppearanceRepository appearances,
            FinalPlaceRepository finalPlaces,
            PendingRatingRepository pendingRatings,
            PendingPlanRepository pendingPlans) {
        this.rows = rows;
        this.appearances = appearances;
        this.finalPlaces = finalPlaces;
        this.pendingRatings = pendingRatings;
        this.pendingPlans = pendingPlans;
    }

    /** @param merged the players who go by another id since the same records */
    void write(Change<Tournament> change, UnaryOperator<PlayerId> canonical, Set<PlayerId> merged) {
        Tournament before = change.before().state();
        Tournament after = change.after().state();
        long created = change.after().createdVersion();
        boolean saved = rows.save(
                TournamentEntity.class, TournamentEntity::new, change.after(), (row, now) -> row.update(now, created));
        if (after == null || !saved) {
            return;
        }

        boolean renamed =
                before != null && !before.setup().name().equals(after.setup().name());
        List<Table> changed = after.rounds().tables().values().stream()
                .filter(table -> before == null
                        || renamed
                        || !table.equals(before.rounds().tables().get(table.id()))
                        || (!merged.isEmpty()
                                && table.plan().sitters().stream()
                                        .map(Sitter::player)
                                        .anyMatch(merged::contains)))
                .toList();
        Chunks.of(changed).forEach(chunk -> writeTables(after, created, chunk, canonical));
        if (before != null) {
            rateAgain(before, created, changed);
        }
        rateAgain(after, created, changed);

        if (after.settings().finished() || (before != null && before.settings().finished())) {
            finalPlaces.replace(after.id(), Leg.finishers(after), canonical);
        }
        rows.flush();
        if (before == null || TournamentSummary.mayChangePlan(before, after)) {
            pendingPlans.put(after);
        }
    }

    private void writeTables(
            Tournament tournament, long created, List<Table> changed, UnaryOperator<PlayerId> canonical) {
        Function<UUID, Table> tableOf = id -> tournament.rounds().table(new TableId(id));
        List<UUID> saved = rows.save(
                MatchTableEntity.class,
                MatchTableEntity::new,
                tournament.club(),
                changed.stream().map(table -> table.id().value()).toList(),
                row -> row.update(tournament.id(), tableOf.apply(row.id)));
        appearances.deleteAt(saved);
        appearances.persist(saved.stream()
                .map(tableOf)
                .filter(table -> !table.unpaired())
                .flatMap(table -> AppearanceEntity.at(
                        table, PlayedTable.of(table, canonical), tournament, PlayOrder.of(tournament, created, table))
                        .stream()));
        rows.flush();
    }

    /** From the earliest of the changed tables that has a result in this state of the tournament. */
    private void rateAgain(Tournament tournament, long created, List<Table> changed) {
        changed.stream()
                .map(table -> tournament.rounds().tables().get(table.id()))
                .filter(table -> table != null && table.sheet().result() != null)
                .min(Comparator.comparingInt(Table::round).thenComparingInt(Table::number))
                .ifPresent(first -> pendingRatings.add(
                        tournament.club(), tournament.family(), PlayOrder.of(tournament, created, first)));
    }
}
