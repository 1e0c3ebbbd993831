package org.charkoni.league.api;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.function.Supplier;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.SeasonId;
import org.charkoni.http.access.Callers;
import org.charkoni.http.live.Latest;
import org.charkoni.http.live.Live;
import org.charkoni.http.live.Source;
import org.charkoni.http.live.Updates;
import org.charkoni.league.noticeboard.Audience;
import org.charkoni.league.noticeboard.DivisionBoard;
import org.charkoni.league.noticeboard.DivisionBoard.DivisionStandings;
import org.charkoni.league.season.Season;
import org.charkoni.league.store.Archive;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

@Path("/api/v1")
@Tag(name = "Standings")
public class DivisionStandingsRoutes {
    private static final String OF_SEASON = "/seasons/{season}/divisions/{division}/standings";
    private static final String CURRENT = "/clubs/{shortName}/current-season/divisions/{division}/standings";

    private final Live live;
    private final Callers callers;
    private final Archive archive;
    private final DivisionBoard board;

    DivisionStandingsRoutes(Live live, Callers callers, Archive archive, DivisionBoard board) {
        this.live = live;
        this.callers = callers;
        this.archive = archive;
        this.board = board;
    }

    @GET
    @Path(OF_SEASON)
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(operationId = "getDivisionStandings", summary = "Get a division's standings")
    public Latest<DivisionStandings> standings(@RestPath SeasonId season, @RestPath int division) {
        return live.latest(ofSeason(season, division));
    }

    @GET
    @Path(OF_SEASON + "/stream")
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @Operation(operationId = "streamDivisionStandings", summary = "Follow a division's standings")
    public Updates<DivisionStandings> stream(@RestPath SeasonId season, @RestPath int division) {
        return live.updates(ofSeason(season, division));
    }

    @GET
    @Path(CURRENT)
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "getCurrentDivisionStandings",
            summary = "Get a division's standings in the club's current season")
    public Latest<DivisionStandings> current(@RestPath String shortName, @RestPath int division) {
        return live.latest(ofCurrentSeason(shortName, division));
    }

    @GET
    @Path(CURRENT + "/stream")
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @Operation(
            operationId = "streamCurrentDivisionStandings",
            summary = "Follow a division's standings from season to season")
    public Updates<DivisionStandings> streamCurrent(@RestPath String shortName, @RestPath int division) {
        return live.updates(ofCurrentSeason(shortName, division));
    }

    private Source<DivisionStandings> ofSeason(SeasonId season, int division) {
        return source(archive.season(season).club(), () -> archive.season(season), division);
    }

    /** A short name never changes hands, so the club's stream is the only one to watch. */
    private Source<DivisionStandings> ofCurrentSeason(String shortName, int division) {
        ClubId club = archive.clubCalled(shortName);
        return source(club, () -> archive.currentSeason(club), division);
    }

    private Source<DivisionStandings> source(ClubId club, Supplier<Season> season, int division) {
        Audience audience = Audience.of(callers);
        return Source.of(club, () -> archive.freshIfRefused(() -> board.standings(season.get(), division, audience)));
    }
}
