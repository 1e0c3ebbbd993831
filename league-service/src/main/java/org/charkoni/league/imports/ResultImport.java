package org.charkoni.league.imports;

import static org.charkoni.contracts.refusal.Refusal.Kind.AGAINST_THE_RULES;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.charkoni.contracts.id.AdjustmentId;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.id.TextId;
import org.charkoni.league.imports.Sitting.Seated;
import org.charkoni.league.spreadsheet.Faults;
import org.charkoni.league.spreadsheet.Form;
import org.charkoni.league.spreadsheet.Grid;
import org.charkoni.league.spreadsheet.Row;
import org.charkoni.league.tournament.Adjustment;
import org.charkoni.league.tournament.Entering;
import org.charkoni.league.tournament.Layout;
import org.charkoni.league.tournament.Organising;
import org.charkoni.league.tournament.Table;
import org.charkoni.league.tournament.Tournament;

/** Plays a file of results into a tournament: its entries, rounds, results, withdrawals and adjustments. */
public final class ResultImport {
    public static final Form FORM = Columns.form(
            Columns.PARTNER,
            Columns.PARTNER_REF,
            Columns.PARTNER_ID,
            Columns.SEED,
            Columns.ROUND,
            Columns.TABLE,
            Columns.SIDE,
            Columns.PLACE,
            Columns.SCORE,
            Columns.RESULT,
            Columns.POINTS,
            Columns.REASON,
            Columns.OPPONENT,
            Columns.OPPONENT_REF,
            Columns.OPPONENT_SCORE);

    private static final int AT_THE_END = Integer.MAX_VALUE;

    /** Those yet to be entered, in order of seed and then in the file's order. */
    private final Map<Set<PlayerId>, Fact> waiting = new LinkedHashMap<>();

    private final RollCall roll;
    private final Rehearsal rehearsal;
    private final Occasion occasion;
    private final RoundImport rounds;

    private ResultImport(RollCall roll, Rehearsal rehearsal, Occasion occasion, Predicate<Table> underWay) {
        this.roll = roll;
        this.rehearsal = rehearsal;
        this.occasion = occasion;
        this.rounds = new RoundImport(rehearsal, occasion, underWay);
    }

    /** {@code underWay} says whether somebody has moved in a table's game. */
    public static Plan plan(Grid grid, Tournament tournament, Occasion occasion, Predicate<Table> underWay) {
        if (!grid.columns().contains(Columns.ROUND)) {
            throw AGAINST_THE_RULES
                    .because("missing-column", "No column is headed `round`. Add one, with each row's round in it.")
                    .raised();
        }
        boolean pairsPlay = Layout.of(tournament).takesPairs();
        List<Fact> facts = Faults.mapEach(grid.rows(), row -> Fact.of(row, pairsPlay)).stream()
                .flatMap(List::stream)
                .toList();
        RollCall roll = new RollCall(
                occasion,
                RollCall.Use.RESULTS,
                facts.stream().flatMap(fact -> fact.people().stream()).toList());
        Rehearsal rehearsal = new Rehearsal(tournament, roll, occasion);
        if (!roll.hasQuestions()) {
            new ResultImport(roll, rehearsal, occasion, underWay).play(facts);
        }
        return rehearsal.plan(grid);
    }

    /** Entries come and go between the rounds as they once did, since a knockout's pairings depend on when. */
    private void play(List<Fact> facts) {
        facts.stream()
                .sorted(Comparator.comparingInt(
                        fact -> Objects.requireNonNullElse(fact.figures().seed(), Integer.MAX_VALUE)))
                .forEach(fact -> waiting.putIfAbsent(players(fact), fact));
        Map<Integer, List<Fact>> leavers = leavers(facts);
        facts.stream()
                .filter(Fact::isInRound)
                .collect(Collectors.groupingBy(ResultImport::round, TreeMap::new, Collectors.toList()))
                .forEach((number, rows) -> {
                    leavers.getOrDefault(number, List.of()).forEach(this::withdraw);
                    rounds.play(number, rows.stream().map(this::seated).toList());
                });
        List.copyOf(waiting.values()).forEach(this::seated);
        leavers.getOrDefault(AT_THE_END, List.of()).forEach(this::withdraw);
        List<Adjustment> unclaimed = new ArrayList<>(rehearsal.tournament().adjustments());
        Faults.inEach(marked(facts, Mark.ADJUSTMENT), fact -> adjust(seated(fact), unclaimed));
    }

    /** Enters the fact's people if need be, after all who are ahead of them in the queue. */
    private Seated seated(Fact fact) {
        Set<PlayerId> players = players(fact);
        while (waiting.containsKey(players)) {
            Fact next = waiting.values().iterator().next();
            waiting.remove(players(next));
            rehearsal.enter(next.people(), null);
        }
        return new Seated(rehearsal.enter(fact.people(), null), fact);
    }

    /** By the round before which they withdrew: the first in their last run of absences. */
    private Map<Integer, List<Fact>> leavers(List<Fact> facts) {
        Map<Set<PlayerId>, Integer> lastPresent = facts.stream()
                .filter(fact -> fact.isInRound() && fact.mark() != Mark.ABSENT)
                .collect(Collectors.toMap(this::players, ResultImport::round, Math::max));
        Map<Set<PlayerId>, Integer> goneBy = marked(facts, Mark.ABSENT).stream()
                .filter(fact -> round(fact) > lastPresent.getOrDefault(players(fact), 0))
                .collect(Collectors.toMap(this::players, ResultImport::round, Math::min));
        return marked(facts, Mark.WITHDRAWN).stream()
                .collect(Collectors.groupingBy(fact -> goneBy.getOrDefault(players(fact), AT_THE_END)));
    }

    private Set<PlayerId> players(Fact fact) {
        return fact.people().stream().map(mention -> roll.who(mention).id()).collect(Collectors.toSet());
    }

    private static int round(Fact fact) {
        return Objects.requireNonNull(fact.round());
    }

    private static List<Fact> marked(List<Fact> facts, Mark mark) {
        return facts.stream().filter(fact -> fact.mark() == mark).toList();
    }

    private void withdraw(Fact fact) {
        EntryId leaver = seated(fact).entry();
        if (!rehearsal.tournament().entries().get(leaver).withdrawn()) {
            rehearsal.apply(fact.row(), Columns.RESULT, () -> Entering.withdraw(rehearsal.tournament(), leaver, null));
        }
    }

    /** Each adjustment that the tournament has already stands for one such row of the file. */
    private void adjust(Seated seated, List<Adjustment> unclaimed) {
        Row row = seated.fact().row();
        BigDecimal points = seated.fact().figures().points();
        if (points == null) {
            throw row.fault(Columns.POINTS, "an adjustment needs its points.");
        }
        Integer round = seated.fact().round();
        int published = rehearsal.tournament().rounds().count();
        Optional<Adjustment> earlier = unclaimed.stream()
                .filter(made ->
                        made.entry().equals(seated.entry()) && made.points().compareTo(points) == 0)
                .filter(made -> round == null || round == Math.min(made.round(), published))
                .findFirst();
        if (earlier.isPresent()) {
            unclaimed.remove(earlier.get());
            return;
        }
        AdjustmentId id = new AdjustmentId(occasion.ids().apply("adjustment " + row.number()));
        TextId reason = occasion.texts()
                .apply(
                        "reason " + row.number(),
                        Objects.requireNonNullElse(row.text(Columns.REASON), "Imported from a file"));
        rehearsal.apply(
                row,
                Columns.ROUND,
                () -> Organising.adjust(rehearsal.tournament(), id, seated.entry(), points, round, reason));
    }
}
