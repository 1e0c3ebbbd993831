package org.charkoni.league.web.spectator;

import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.http.live.LiveResponses;
import org.charkoni.http.live.Renderer;
import org.charkoni.http.live.SseResponse;
import org.charkoni.league.store.Aggregates;
import org.charkoni.league.store.ClubHeads;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;

/** What keeps an open page right: word of each change, and the time by the server's clock. */
@Path("/")
public class PageUpdates {
    private final LiveResponses live;
    private final Aggregates aggregates;
    private final ClubHeads heads;

    PageUpdates(LiveResponses live, Aggregates aggregates, ClubHeads heads) {
        this.live = live;
        this.aggregates = aggregates;
        this.heads = heads;
    }

    /** The club's version. At each one a page fetches itself again, which costs a 304 if it is no different. */
    @GET
    @Path("/clubs/{club}/changes")
    @PermitAll
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @Operation(hidden = true)
    public SseResponse<Long> changes(@RestPath ClubId club) {
        return live.updates(Renderer.of(
                club, () -> heads.head(aggregates.club(club).id().value()).version()));
    }

    @GET
    @Path("/clock")
    @PermitAll
    @Produces(MediaType.TEXT_PLAIN)
    @Operation(hidden = true)
    public String clock() {
        return Instant.now().toString();
    }
}
