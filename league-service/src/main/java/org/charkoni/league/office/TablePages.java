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
import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.id.TableId;
import org.charkoni.league.desk.Reason;
import org.charkoni.league.desk.ResultDesk;
import org.charkoni.league.desk.ResultDesk.NewResult;
import org.charkoni.league.noticeboard.DisputeBoard;
import org.charkoni.league.noticeboard.RoundBoard;
import org.charkoni.league.store.Archive;
import org.charkoni.league.tournament.Tournament;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;

/** One table at the desk: its result, its history and its disputes. */
@Path("/desk/tables/{table}")
@Blocking
@Produces(MediaType.TEXT_HTML)
@Consumes(MediaType.APPLICATION_FORM_URLENCODED)
public class TablePages {
    private final Office office;
    private final Archive archive;
    private final ResultDesk desk;
    private final RoundBoard board;
    private final DisputeBoard disputes;

    TablePages(Office office, Archive archive, ResultDesk desk, RoundBoard board, DisputeBoard disputes) {
        this.office = office;
        this.archive = archive;
        this.desk = desk;
        this.board = board;
        this.disputes = disputes;
    }

    @GET
    @Operation(hidden = true)
    public TemplateInstance table(@RestPath TableId table) {
        Tournament tournament = archive.tournamentOf(table);
        TableCard card = office.card(tournament, table);
        return Templates.table(
                office.at(tournament),
                card,
                card.history(board.history(tournament.rounds().table(table))),
                tournament.disputes().at(table).stream().map(disputes::view).toList());
    }

    @POST
    @Path("/result")
    @Operation(hidden = true)
    public Response enter(@RestPath TableId table, FilledForm form) {
        List<List<EntryId>> sides =
                archive.tournamentOf(table).rounds().table(table).plan().sides();
        desk.enter(office.caller(), table, new NewResult(ResultForm.placings(sides, form), form.textIfGiven("reason")));
        return done(form);
    }

    @POST
    @Path("/confirmation")
    @Operation(hidden = true)
    public Response confirm(@RestPath TableId table, FilledForm form) {
        desk.confirm(office.caller(), table);
        return done(form);
    }

    @POST
    @Path("/withdrawal")
    @Operation(hidden = true)
    public Response withdraw(@RestPath TableId table, FilledForm form) {
        desk.withdraw(office.caller(), table, new Reason(form.text("reason")));
        return Then.refresh();
    }

    private static Response done(FilledForm form) {
        return form.has("live") ? Then.stay() : Then.refresh();
    }
}
