package org.charkoni.league.api;

import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import java.time.Instant;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.http.access.Callers;
import org.charkoni.league.noticeboard.Audience;
import org.charkoni.league.noticeboard.CardView;
import org.charkoni.league.noticeboard.StandingsBoard;
import org.charkoni.league.noticeboard.StandingsBoard.Moment;
import org.charkoni.league.noticeboard.StandingsView;
import org.charkoni.league.store.Archive;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/api/v1")
@Tag(name = "Standings")
public class StandingsRoutes {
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

    StandingsRoutes(Callers callers, Archive archive, StandingsBoard board) {
        this.callers = callers;
        this.archive = archive;
        this.board = board;
    }

    @GET
    @Path("/tournaments/{tournament}/standings")
    @Operation(operationId = "getStandings", summary = "Get a tournament's standings")
    public StandingsView standings(
            @RestPath TournamentId tournament,
            @BeanParam When when,
            @QueryParam("category")
                    @Parameter(description = "Rank only the entries whose players are all in this category")
                    @Nullable
                    String category) {
        Audience audience = Audience.of(callers);
        return archive.freshIfRefused(() -> board.standings(tournament, when.moment(), category, audience));
    }

    @GET
    @Path("/tournaments/{tournament}/entries/{entry}/card")
    @Operation(operationId = "getCard", summary = "Get an entry's rounds, and the sum behind each of its tie-breaks")
    public CardView card(@RestPath TournamentId tournament, @RestPath EntryId entry, @BeanParam When when) {
        Audience audience = Audience.of(callers);
        return archive.freshIfRefused(() -> board.card(tournament, entry, when.moment(), audience));
    }
}
