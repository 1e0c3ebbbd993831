package org.charkoni.league.office;

import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.id.SeasonId;
import org.charkoni.league.desk.DivisionChoice;
import org.charkoni.league.desk.Reason;
import org.charkoni.league.desk.SeasonChange;
import org.charkoni.league.desk.SeasonDesk;
import org.charkoni.league.noticeboard.DivisionBoard;
import org.charkoni.league.noticeboard.SeasonBoard;
import org.charkoni.league.noticeboard.SeasonView;
import org.charkoni.league.noticeboard.SeasonView.DivisionView;
import org.charkoni.league.season.Season;
import org.charkoni.league.season.Zone;
import org.charkoni.league.store.Archive;
import org.charkoni.league.tournament.Tournament;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;

/** One season, from its draft to its close. */
@Path("/desk/seasons/{id}")
@Blocking
@Produces(MediaType.TEXT_HTML)
@Consumes(MediaType.APPLICATION_FORM_URLENCODED)
public class SeasonPages {
    private final Office office;
    private final Archive archive;
    private final SeasonDesk desk;
    private final SeasonBoard board;
    private final DivisionBoard divisions;

    SeasonPages(Office office, Archive archive, SeasonDesk desk, SeasonBoard board, DivisionBoard divisions) {
        this.office = office;
        this.archive = archive;
        this.desk = desk;
        this.board = board;
        this.divisions = divisions;
    }

    /** Entries level across a line, of whom the organiser picks {@code places}. */
    public record Tie(String division, boolean up, int places, List<Choice> entries) {}

    @GET
    @Operation(hidden = true)
    public TemplateInstance season(@RestPath SeasonId id) {
        Season season = archive.season(id);
        Office.AtClub club = office.at(season.club());
        SeasonView view = board.season(season, office.audience());
        if (season.status() == Season.Status.DRAFT && club.organises()) {
            return Templates.seasonDraft(
                    club, view, SetupFields.of(season.plan().setup()), DivisionForm.of(view, office.roster(club.id())));
        }
        List<Tie> ties = season.status() == Season.Status.RUNNING
                ? view.divisions().stream()
                        .flatMap(division -> ties(season, division))
                        .toList()
                : List.of();
        return Templates.season(club, view, ties);
    }

    @POST
    @Operation(hidden = true)
    public Response amend(@RestPath SeasonId id, FilledForm form) {
        desk.amend(
                office.caller(),
                id,
                new SeasonChange(
                        form.text("name"),
                        form.wholeIfGiven("cycles"),
                        SetupFields.scoring(form),
                        SetupFields.tieBreaks(form),
                        form.wholeIfGiven("upAndDown"),
                        form.dates("dates"),
                        form.wholeIfGiven("daysBetweenRounds"),
                        DivisionForm.divisions(form)));
        return Then.refresh();
    }

    @POST
    @Path("/pairs")
    @Operation(hidden = true)
    public Response join(@RestPath SeasonId id, FilledForm form) {
        desk.join(
                office.caller(),
                id,
                form.whole("division"),
                new DivisionChoice.Team(form.ids("players", PlayerId::new)));
        return Then.refresh();
    }

    @POST
    @Path("/confirmation")
    @Operation(hidden = true)
    public Response confirm(@RestPath SeasonId id) {
        desk.confirm(office.caller(), id);
        return Then.refresh();
    }

    @POST
    @Path("/discarding")
    @Operation(hidden = true)
    public Response discard(@RestPath SeasonId id) {
        return Then.open(Office.urlOf(desk.discard(office.caller(), id).club()) + "/seasons");
    }

    @POST
    @Path("/divisions/{division}/date")
    @Operation(hidden = true)
    public Response date(@RestPath SeasonId id, @RestPath int division, FilledForm form) {
        desk.date(office.caller(), id, division, form.whole("round"), new SeasonDesk.RoundDate(form.date("date")));
        return Then.refresh();
    }

    @POST
    @Path("/closure")
    @Operation(hidden = true)
    public Response close(@RestPath SeasonId id, FilledForm form) {
        desk.close(
                office.caller(),
                id,
                new SeasonDesk.Closure(
                        form.ids("promote", EntryId::new),
                        form.ids("relegate", EntryId::new),
                        form.textIfGiven("nextName")));
        return Then.refresh();
    }

    @POST
    @Path("/reopening")
    @Operation(hidden = true)
    public Response reopen(@RestPath SeasonId id, FilledForm form) {
        desk.reopen(office.caller(), id, new Reason(form.text("reason")));
        return Then.refresh();
    }

    /** Ties are put to the organiser only once the division has been played out. */
    private Stream<Tie> ties(Season season, DivisionView division) {
        Tournament tournament =
                archive.tournament(season.schedule(division.number()).tournament());
        if (!tournament.rounds().openTables().isEmpty()) {
            return Stream.empty();
        }
        Map<EntryId, String> names = office.entryNames(tournament);
        return divisions.standings(season, division.number(), office.audience()).ties().stream()
                .map(tie -> new Tie(
                        division.name(),
                        tie.zone() == Zone.PROMOTION,
                        tie.places(),
                        tie.entries().stream()
                                .map(entry -> Choice.of(entry, names.getOrDefault(entry, "")))
                                .toList()));
    }
}
