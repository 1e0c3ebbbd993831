package org.charkoni.league.office;

import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Objects;
import org.charkoni.contracts.id.TableId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.league.desk.RoundDesk;
import org.charkoni.league.noticeboard.RoundBoard;
import org.charkoni.league.noticeboard.StandingsBoard;
import org.charkoni.league.tournament.Tournament;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** A published round: who is still playing, the results as they come in, and the clock. */
@Path("/desk/tournaments/{id}/rounds/{number}")
@Blocking
@Produces(MediaType.TEXT_HTML)
@Consumes(MediaType.APPLICATION_FORM_URLENCODED)
public class RoundPages {
    private final Office office;
    private final RoundDesk desk;
    private final RoundBoard board;
    private final StandingsBoard standings;

    RoundPages(Office office, RoundDesk desk, RoundBoard board, StandingsBoard standings) {
        this.office = office;
        this.desk = desk;
        this.board = board;
        this.standings = standings;
    }

    /** The page asks again whenever the standings' stream speaks, and gets nothing if it has {@code seen} it all. */
    @GET
    @Operation(hidden = true)
    public Response round(@RestPath TournamentId id, @RestPath int number, @QueryParam("seen") @Nullable Long seen) {
        Tournament tournament = office.tournament(id);
        if (seen != null && seen == tournament.latest().version()) {
            return Response.noContent().build();
        }
        if (number > tournament.rounds().count()) {
            return seen == null ? Then.see(Office.urlOf(id)) : Then.open(Office.urlOf(id));
        }
        return Then.show(Templates.round(
                office.at(tournament),
                RoundCard.of(
                        tournament, board.round(tournament, number, office.audience()), office.entryNames(tournament)),
                standings.standings(id, StandingsBoard.Moment.NOW, null, office.audience())));
    }

    @GET
    @Path("/result-form")
    @Operation(hidden = true)
    public TemplateInstance resultForm(
            @RestPath TournamentId id, @RestPath int number, @QueryParam("table") @Nullable String table) {
        Tournament tournament = office.tournament(id);
        List<TableId> tables = tournament.rounds().get(number).tables();
        int wanted = FilledForm.toWhole(Objects.requireNonNullElse(table, "").strip());
        if (wanted < 1 || wanted > tables.size()) {
            throw FilledForm.refused("This round's tables are 1 to " + tables.size() + ".");
        }
        return Templates.quickResult(office.card(tournament, tables.get(wanted - 1)));
    }

    @POST
    @Path("/start")
    @Operation(hidden = true)
    public Response start(@RestPath TournamentId id, @RestPath int number, FilledForm form) {
        desk.start(office.caller(), id, number, new RoundDesk.RoundStart(form.wholeIfGiven("minutes")));
        return Then.refresh();
    }

    @POST
    @Path("/time-call")
    @Operation(hidden = true)
    public Response callTime(@RestPath TournamentId id, @RestPath int number) {
        desk.callTime(office.caller(), id, number);
        return Then.refresh();
    }

    @POST
    @Path("/unpairing")
    @Operation(hidden = true)
    public Response unpair(@RestPath TournamentId id, @RestPath int number) {
        desk.unpair(office.caller(), id, number);
        return Then.open(Office.urlOf(id));
    }
}
