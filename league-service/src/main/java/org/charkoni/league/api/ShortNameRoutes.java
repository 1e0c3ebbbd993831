package org.charkoni.league.api;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.http.access.Callers;
import org.charkoni.league.desk.ShortNameDesk;
import org.charkoni.league.desk.ShortNameDesk.ShortName;
import org.charkoni.league.noticeboard.Audience;
import org.charkoni.league.noticeboard.SeasonBoard;
import org.charkoni.league.noticeboard.SeasonView;
import org.charkoni.league.store.Archive;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

@Path("/api/v1")
@Tag(name = "Clubs")
public class ShortNameRoutes {
    private static final String SHORT_NAME = "/clubs/{club}/short-name";

    private final Callers callers;
    private final ShortNameDesk desk;
    private final Archive archive;
    private final SeasonBoard seasons;

    ShortNameRoutes(Callers callers, ShortNameDesk desk, Archive archive, SeasonBoard seasons) {
        this.callers = callers;
        this.desk = desk;
        this.archive = archive;
        this.seasons = seasons;
    }

    @PUT
    @Path(SHORT_NAME)
    @Operation(operationId = "takeShortName", summary = "Give a club its short name. Its earlier ones keep working.")
    public ShortName take(@RestPath ClubId club, ShortName name) {
        desk.take(callers.current(), club, name);
        return get(club);
    }

    @GET
    @Path(SHORT_NAME)
    @Operation(operationId = "getShortName", summary = "Get a club's short name")
    public ShortName get(@RestPath ClubId club) {
        return new ShortName(archive.shortNameOf(club));
    }

    @GET
    @Path("/clubs/{shortName}/current-season")
    @Operation(operationId = "getCurrentSeason", summary = "Get the season that a club confirmed last")
    public SeasonView currentSeason(@RestPath String shortName) {
        return seasons.season(archive.currentSeason(archive.clubCalled(shortName)), Audience.of(callers));
    }
}
