package org.charkoni.league.api;

import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.util.function.Supplier;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.http.access.Callers;
import org.charkoni.http.live.Live;
import org.charkoni.http.live.Source;
import org.charkoni.league.exports.Printer;
import org.charkoni.league.noticeboard.Audience;
import org.charkoni.league.noticeboard.StandingsBoard;
import org.charkoni.league.noticeboard.StandingsBoard.Moment;
import org.charkoni.league.spreadsheet.Printout;
import org.charkoni.league.store.Archive;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/api/v1")
@Tag(name = "Files")
public class ExportRoutes {
    private static final String CSV = "text/csv";
    private static final String CSV_IN_UTF_8 = CSV + ";charset=UTF-8";
    private static final String XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
    private static final String FORMAT = "{format: csv|xlsx}";

    private final Live live;
    private final Callers callers;
    private final Archive archive;
    private final StandingsBoard board;
    private final Printer printer;

    /** The extension of a file's address. */
    public static class As {
        @PathParam("format")
        @Parameter(
                description = "The kind of file",
                schema =
                        @Schema(
                                type = SchemaType.STRING,
                                enumeration = {"csv", "xlsx"}))
        String format = "";

        Response download(Printout printout) {
            Response.ResponseBuilder file = format.equals("csv")
                    ? Response.ok(printout.csvForSpreadsheets(), CSV_IN_UTF_8)
                    : Response.ok(printout.xlsx(), XLSX);
            return file.header(
                            HttpHeaders.CONTENT_DISPOSITION,
                            "attachment; filename=\"%s.%s\"".formatted(printout.title(), format))
                    .build();
        }
    }

    ExportRoutes(Live live, Callers callers, Archive archive, StandingsBoard board, Printer printer) {
        this.live = live;
        this.callers = callers;
        this.archive = archive;
        this.board = board;
        this.printer = printer;
    }

    @GET
    @Path("/tournaments/{tournament}/standings." + FORMAT)
    @Operation(operationId = "exportStandings", summary = "Download a tournament's standings")
    @APIResponse(
            responseCode = "200",
            description = "A row for each entry",
            content = {
                @Content(mediaType = CSV, schema = @Schema(type = SchemaType.STRING)),
                @Content(mediaType = XLSX, schema = @Schema(type = SchemaType.STRING, format = "binary"))
            })
    public Response standings(
            @RestPath TournamentId tournament,
            @BeanParam As as,
            @BeanParam StandingsRoutes.When when,
            @BeanParam StandingsRoutes.Who who,
            HttpServerRequest request) {
        Audience audience = Audience.of(callers);
        Moment moment = when.moment();
        String category = who.category;
        Supplier<Printout> printout = () -> printer.standings(
                archive.freshIfRefused(() -> board.standings(tournament, moment, category, audience)));
        if (!CsvByAccept.diverted(request)) {
            return as.download(printout.get());
        }
        Supplier<Object> csv = () ->
                new org.charkoni.http.live.Content(CSV_IN_UTF_8, printout.get().csv());
        return Response.ok(live.latest(Source.of(archive.tournament(tournament).club(), csv)))
                .build();
    }

    @GET
    @Path("/tournaments/{tournament}/pairings." + FORMAT)
    @Operation(operationId = "exportPairings", summary = "Download a tournament's pairings")
    @APIResponse(
            responseCode = "200",
            description = "A row for each table and each bye",
            content = {
                @Content(mediaType = CSV, schema = @Schema(type = SchemaType.STRING)),
                @Content(mediaType = XLSX, schema = @Schema(type = SchemaType.STRING, format = "binary"))
            })
    public Response pairings(
            @RestPath TournamentId tournament,
            @BeanParam As as,
            @QueryParam("round") @Parameter(description = "Only this round") @Nullable Integer round) {
        Audience audience = Audience.of(callers);
        return as.download(archive.freshIfRefused(() -> printer.pairings(tournament, round, audience)));
    }

    @GET
    @Path("/tournaments/{tournament}/results." + FORMAT)
    @Operation(
            operationId = "exportResults",
            summary = "Download a tournament's results, in a form that can be imported again")
    @APIResponse(
            responseCode = "200",
            description = "A row for each entry in each round, then adjustments and withdrawals",
            content = {
                @Content(mediaType = CSV, schema = @Schema(type = SchemaType.STRING)),
                @Content(mediaType = XLSX, schema = @Schema(type = SchemaType.STRING, format = "binary"))
            })
    public Response results(@RestPath TournamentId tournament, @BeanParam As as) {
        return as.download(printer.results(tournament, Audience.of(callers)));
    }
}
