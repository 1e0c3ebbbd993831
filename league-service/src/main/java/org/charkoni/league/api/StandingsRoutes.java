package org.charkoni.league.api;

import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.util.function.Function;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.http.access.Callers;
import org.charkoni.http.live.Latest;
import org.charkoni.http.live.Live;
import org.charkoni.http.live.Source;
import org.charkoni.http.live.Updates;
import org.charkoni.league.noticeboard.Audience;
import org.charkoni.league.noticeboard.CardView;
import org.charkoni.league.noticeboard.StandingsBoard;
import org.charkoni.league.noticeboard.StandingsBoard.Moment;
import org.charkoni.league.noticeboard.StandingsView;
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
@Tag(name = "Standings")
public class StandingsRoutes {
    private static final String STANDINGS = "/tournaments/{tournament}/standings";

    private final Live live;
    private final Callers callers;
    private final Archive archive;
    private final StandingsBoard board;

    /** The query parameters that pick a moment in a tournament. */
    public static class When {
        @QueryParam("afterRound")
        @Parameter(description = "Count only the rounds up to this one")
        @Nullable
        Integer afterRound;

        @QueryParam("asOf")
        @Parameter(description = "As things stood at this instant, before later corrections")
        @Nullable
        Instant asOf;

        Moment moment() {
            return new Moment(afterRound, asOf);
        }
    }

    /** The query parameter that picks some of the entries. */
    public static class Who {
        @QueryParam("category")
        @Parameter(description = "Rank only the entries whose players are all in this category")
        @Nullable
        String category;
    }

    StandingsRoutes(Live live, Callers callers, Archive archive, StandingsBoard board) {
        this.live = live;
        this.callers = callers;
        this.archive = archive;
        this.board = board;
    }

    @GET
    @Path(STANDINGS)
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(operationId = "getStandings", summary = "Get a tournament's standings")
    @APIResponse(
            responseCode = "200",
            description = "As JSON, unless the `Accept` header prefers CSV",
            content = {
                @Content(mediaType = MediaType.APPLICATION_JSON),
                @Content(mediaType = "text/csv", schema = @Schema(type = SchemaType.STRING))
            })
    public Latest<StandingsView> standings(
            @RestPath TournamentId tournament, @BeanParam When when, @BeanParam Who who) {
        return live.latest(table(tournament, when, who));
    }

    @GET
    @Path(STANDINGS + "/stream")
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @Operation(operationId = "streamStandings", summary = "Follow a tournament's standings")
    public Updates<StandingsView> stream(@RestPath TournamentId tournament, @BeanParam When when, @BeanParam Who who) {
        return live.updates(table(tournament, when, who));
    }

    @GET
    @Path("/tournaments/{tournament}/entries/{entry}/card")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(operationId = "getCard", summary = "Get an entry's rounds, and the sum behind each of its tie-breaks")
    public Latest<CardView> card(@RestPath TournamentId tournament, @RestPath EntryId entry, @BeanParam When when) {
        Moment moment = when.moment();
        return live.latest(source(tournament, audience -> board.card(tournament, entry, moment, audience)));
    }

    private Source<StandingsView> table(TournamentId tournament, When when, Who who) {
        Moment moment = when.moment();
        String category = who.category;
        return source(tournament, audience -> board.standings(tournament, moment, category, audience));
    }

    private <T> Source<T> source(TournamentId tournament, Function<Audience, T> view) {
        Audience audience = Audience.of(callers);
        return Source.of(
                archive.tournament(tournament).club(), () -> archive.freshIfRefused(() -> view.apply(audience)));
    }
}
