package org.charkoni.league.api;

import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import org.charkoni.contracts.id.TableId;
import org.charkoni.http.access.Callers;
import org.charkoni.http.paging.Page;
import org.charkoni.http.paging.Paging;
import org.charkoni.league.desk.Reason;
import org.charkoni.league.desk.ResultDesk;
import org.charkoni.league.desk.ResultDesk.NewReport;
import org.charkoni.league.desk.ResultDesk.NewResult;
import org.charkoni.league.noticeboard.Audience;
import org.charkoni.league.noticeboard.RoundBoard;
import org.charkoni.league.noticeboard.RoundBoard.ResultChange;
import org.charkoni.league.noticeboard.TableView;
import org.charkoni.league.store.Archive;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

@Path("/api/v1")
@Tag(name = "Tables")
public class TableRoutes {
    private final Callers callers;
    private final ResultDesk desk;
    private final Archive archive;
    private final RoundBoard board;

    TableRoutes(Callers callers, ResultDesk desk, Archive archive, RoundBoard board) {
        this.callers = callers;
        this.desk = desk;
        this.archive = archive;
        this.board = board;
    }

    @GET
    @Path("/tables/{table}")
    @Operation(operationId = "getTable", summary = "Get a table")
    public TableView get(@RestPath TableId table) {
        return board.table(archive.tournamentOf(table), table, Audience.of(callers));
    }

    @PUT
    @Path("/tables/{table}/result")
    @Operation(
            operationId = "enterResult",
            summary = "Enter or correct a result by hand, which closes the table's game")
    public TableView enter(@RestPath TableId table, NewResult result) {
        return board.table(desk.enter(callers.current(), table, result), table, Audience.of(callers));
    }

    @POST
    @Path("/tables/{table}/result/withdrawal")
    @Operation(operationId = "withdrawResult", summary = "Withdraw a result, which opens the table again")
    public TableView withdraw(@RestPath TableId table, Reason reason) {
        return board.table(desk.withdraw(callers.current(), table, reason), table, Audience.of(callers));
    }

    @POST
    @Path("/tables/{table}/report")
    @Operation(operationId = "reportResult", summary = "Report a paper table's own result, with that table's token")
    public TableView report(@RestPath TableId table, NewReport report) {
        return board.table(desk.report(callers.current(), table, report), table, Audience.of(callers));
    }

    @POST
    @Path("/tables/{table}/report/confirmation")
    @Operation(
            operationId = "confirmReport",
            summary = "Confirm the reported result, as the other side or the organiser")
    public TableView confirm(@RestPath TableId table) {
        return board.table(desk.confirm(callers.current(), table), table, Audience.of(callers));
    }

    @GET
    @Path("/tables/{table}/history")
    @Operation(operationId = "listResultChanges", summary = "List every result that a table has had (needs a token)")
    public Page<ResultChange> history(@RestPath TableId table, @BeanParam Paging paging) {
        callers.current().requireOfficial(archive.tournamentOf(table).club());
        return paging.of(board.history(archive.tournamentOf(table).rounds().table(table)), ResultChange::number);
    }
}
