package org.charkoni.league.api;

import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.variant.Family;
import org.charkoni.http.access.Callers;
import org.charkoni.http.live.Latest;
import org.charkoni.http.live.Live;
import org.charkoni.http.live.Source;
import org.charkoni.http.live.Updates;
import org.charkoni.http.paging.Page;
import org.charkoni.http.paging.Paging;
import org.charkoni.league.noticeboard.Audience;
import org.charkoni.league.noticeboard.RatingsBoard;
import org.charkoni.league.noticeboard.RatingsBoard.RatedFamily;
import org.charkoni.league.noticeboard.RatingsView;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

@Path("/api/v1")
@Tag(name = "Ratings")
public class RatingsRoutes {
    private static final String RATINGS = "/clubs/{club}/ratings";
    private static final String FAMILY = "`pachisi`, `chaupar`, `square`, `pancha` or `ludo`";

    private final Live live;
    private final Callers callers;
    private final RatingsBoard board;

    RatingsRoutes(Live live, Callers callers, RatingsBoard board) {
        this.live = live;
        this.callers = callers;
        this.board = board;
    }

    @GET
    @Path(RATINGS)
    @Operation(operationId = "listRatedFamilies", summary = "List the families of games in which a club has ratings")
    public Page<RatedFamily> families(@RestPath ClubId club, @BeanParam Paging paging) {
        return paging.of(board.families(club), rated -> rated.family().keyword());
    }

    @GET
    @Path(RATINGS + "/{family}")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(operationId = "getRatings", summary = "Get a club's ratings in one family of games")
    public Latest<RatingsView> ratings(
            @RestPath ClubId club, @RestPath @Parameter(description = FAMILY, example = "pachisi") String family) {
        return live.latest(source(club, Families.inPath(family)));
    }

    @GET
    @Path(RATINGS + "/{family}/stream")
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @Operation(operationId = "streamRatings", summary = "Follow a club's ratings in one family of games")
    public Updates<RatingsView> stream(
            @RestPath ClubId club, @RestPath @Parameter(description = FAMILY, example = "pachisi") String family) {
        return live.updates(source(club, Families.inPath(family)));
    }

    private Source<RatingsView> source(ClubId club, Family family) {
        Audience audience = Audience.of(callers);
        return Source.of(club, () -> board.ratings(club, family, audience));
    }
}
