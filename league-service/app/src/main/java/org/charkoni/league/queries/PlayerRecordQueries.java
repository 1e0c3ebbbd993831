package org.charkoni.league.queries;

import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.variant.Family;
import org.charkoni.league.player.Balance;
import org.charkoni.league.player.Career;
import org.charkoni.league.player.Career.Acquaintance;
import org.charkoni.league.player.Tally;
import org.charkoni.league.player.Verdict;
import org.charkoni.league.queries.Annals.Edition;
import org.charkoni.league.queries.PlayerRecordView.AcquaintanceView;
import org.charkoni.league.queries.PlayerRecordView.AppearanceView;
import org.charkoni.league.queries.PlayerRecordView.FamilyRating;
import org.charkoni.league.queries.PlayerRecordView.StepView;
import org.charkoni.league.store.Aggregates;
import org.charkoni.league.store.GameProgressProjection;
import org.jspecify.annotations.Nullable;

/** A player's record, in one family of games or, given none, in all. A merged id leads to the player who goes on. */
@Singleton
public class PlayerRecordQueries {
    private final Aggregates aggregates;
    private final Annals annals;
    private final GameProgressProjection games;
    private final NameResolver nameResolver;

    private record Dossier(Edition edition, Career career) {}

    PlayerRecordQueries(Aggregates aggregates, Annals annals, GameProgressProjection games, NameResolver nameResolver) {
        this.aggregates = aggregates;
        this.annals = annals;
        this.games = games;
        this.nameResolver = nameResolver;
    }

    public PlayerRecordView record(PlayerId id, @Nullable Family family, Audience audience) {
        Dossier dossier = dossier(id, family);
        Edition edition = dossier.edition();
        Career career = dossier.career();
        PlayerId player = career.player();
        Balance balance = career.balance();

        List<Tally> tallies = games.tallies(career.seats());
        Tally total = tallies.stream().reduce(Tally.NONE, Tally::plus);
        return new PlayerRecordView(
                player,
                edition.club().id(),
                names(dossier, Stream.of(player), audience).of(player),
                balance.played(),
                balance.won(),
                balance.drawn(),
                balance.lost(),
                Collections.frequency(
                        career.results().stream()
                                .map(Career.Appearance::verdict)
                                .toList(),
                        Verdict.FORFEITED),
                families(career)
                        .flatMap(played -> edition.ratings(played).ranking(edition.club()).stream()
                                .filter(row -> row.player().equals(player))
                                .map(row -> FamilyRating.of(played, row)))
                        .toList(),
                tallies.size(),
                total.throwsMade(),
                total.captures(),
                total.piecesLost());
    }

    /** Newest first. */
    public List<AppearanceView> results(PlayerId id, @Nullable Family family, Audience audience) {
        Dossier dossier = dossier(id, family);
        List<Career.Appearance> results = new ArrayList<>(dossier.career().results());
        Collections.reverse(results);
        Names names = names(
                dossier,
                results.stream().flatMap(game -> Stream.concat(game.partners().stream(), game.opponents().stream())),
                audience);
        return results.stream().map(game -> AppearanceView.of(game, names)).toList();
    }

    /** Family by family, oldest first. */
    public List<StepView> ratingHistory(PlayerId id, @Nullable Family family) {
        Dossier dossier = dossier(id, family);
        return families(dossier.career())
                .flatMap(played -> dossier
                        .edition()
                        .ratings(played)
                        .historyOf(dossier.career().player())
                        .stream())
                .map(StepView::of)
                .toList();
    }

    public List<AcquaintanceView> opponents(PlayerId id, @Nullable Family family, Audience audience) {
        return acquaintances(dossier(id, family), Career::opponents, audience);
    }

    public List<AcquaintanceView> partners(PlayerId id, @Nullable Family family, Audience audience) {
        return acquaintances(dossier(id, family), Career::partners, audience);
    }

    private List<AcquaintanceView> acquaintances(
            Dossier dossier, Function<Career, List<Acquaintance>> which, Audience audience) {
        List<Acquaintance> others = which.apply(dossier.career());
        Names names = names(dossier, others.stream().map(Acquaintance::other), audience);
        return others.stream().map(other -> AcquaintanceView.of(other, names)).toList();
    }

    private Dossier dossier(PlayerId id, @Nullable Family family) {
        Edition edition = annals.of(aggregates.clubOf(id).id());
        return new Dossier(
                edition,
                Career.of(
                        edition.club().canonical(id),
                        edition.sittings().stream()
                                .filter(sitting ->
                                        family == null || sitting.occasion().family() == family)
                                .toList()));
    }

    private Names names(Dossier dossier, Stream<PlayerId> players, Audience audience) {
        return nameResolver.names(dossier.edition().club().id(), players, audience);
    }

    private static Stream<Family> families(Career career) {
        return career.sittings().stream()
                .map(sitting -> sitting.occasion().family())
                .distinct()
                .sorted();
    }
}
