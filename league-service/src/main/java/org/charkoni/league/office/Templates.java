package org.charkoni.league.office;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import java.util.List;
import org.charkoni.league.imports.ImportReport;
import org.charkoni.league.noticeboard.CircuitBoard.CircuitView;
import org.charkoni.league.noticeboard.ClubBoard.ClubView;
import org.charkoni.league.noticeboard.ClubBoard.PlayerView;
import org.charkoni.league.noticeboard.DisputeBoard.DisputeView;
import org.charkoni.league.noticeboard.EntryBoard.AdjustmentView;
import org.charkoni.league.noticeboard.EntryBoard.EntryView;
import org.charkoni.league.noticeboard.SeasonView;
import org.charkoni.league.noticeboard.StandingsView;
import org.charkoni.league.noticeboard.TournamentView;
import org.charkoni.league.office.Office.AtClub;
import org.charkoni.league.office.Office.AtTournament;
import org.jspecify.annotations.Nullable;

/** Every page and fragment, checked against its template as the service is built. */
@CheckedTemplate(basePath = "office", defaultName = CheckedTemplate.HYPHENATED_ELEMENT_NAME)
final class Templates {
    private Templates() {}

    static native TemplateInstance clubs(List<ClubView> clubs, List<HeldLink> held);

    static native TemplateInstance club(AtClub club, List<TournamentView> tournaments);

    static native TemplateInstance roster(AtClub club, List<PlayerView> players);

    static native TemplateInstance player(AtClub club, PlayerView player, List<Choice> others);

    static native TemplateInstance importPreview(ImportReport report, boolean changes);

    static native TemplateInstance access(AtClub club, List<HeldLink> held);

    static native TemplateInstance issued(Pass pass);

    static native TemplateInstance newTournament(AtClub club, GameFields game, SetupFields setup);

    static native TemplateInstance houseRules(GameFields game);

    static native TemplateInstance tournament(AtTournament t, List<EntryView> entries, List<TournamentView> groups);

    static native TemplateInstance settings(AtTournament t, SetupFields setup, List<Choice> sources);

    static native TemplateInstance qualifiers(StagePages.Preview preview);

    static native TemplateInstance entries(
            AtTournament t, List<EntryView> entries, List<Choice> players, boolean pairs);

    static native TemplateInstance entry(
            AtTournament t,
            EntryView entry,
            List<Choice> players,
            List<String> substitutes,
            List<AdjustmentView> adjustments);

    static native TemplateInstance pairing(AtTournament t, @Nullable RoundCard round, @Nullable String obstacle);

    static native TemplateInstance byHand(AtTournament t, List<HandPairing.Line> lines);

    static native TemplateInstance round(AtTournament t, RoundCard round, StandingsView standings);

    static native TemplateInstance quickResult(TableCard table);

    static native TemplateInstance printing(AtTournament t, int number, boolean seats);

    static native TemplateInstance slips(AtTournament t, List<SlipPages.Slip> slips);

    static native TemplateInstance table(
            AtTournament t, TableCard table, List<TableCard.Change> history, List<DisputeView> disputes);

    static native TemplateInstance disputes(AtTournament t, List<DisputePages.Case> cases);

    static native TemplateInstance whoWon(AtTablePages.Seated at, TableCard table, List<DisputeView> disputes);

    static native TemplateInstance protest(AtTablePages.Seated at, TableCard table, @Nullable Long version);

    static native TemplateInstance seasons(
            AtClub club, List<SeasonView> seasons, List<CircuitView> circuits, String shortName);

    static native TemplateInstance newSeason(AtClub club, GameFields game, SetupFields setup);

    static native TemplateInstance seasonDraft(
            AtClub club, SeasonView season, SetupFields setup, DivisionForm divisions);

    static native TemplateInstance season(AtClub club, SeasonView season, List<SeasonPages.Tie> ties);

    static native TemplateInstance circuit(
            AtClub club, @Nullable CircuitView circuit, String points, List<Choice> tournaments);
}
