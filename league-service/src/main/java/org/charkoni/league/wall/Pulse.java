package org.charkoni.league.wall;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.http.live.Live;
import org.charkoni.http.live.Source;
import org.charkoni.http.live.Updates;
import org.charkoni.league.store.Archive;
import org.charkoni.league.store.ClubStreams;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;

/** What keeps an open page right: word of each change, and the time by the server's clock. */
@Path("/")
public class Pulse {
    private final Live live;
    private final Archive archive;
    private final ClubStreams streams;

    Pulse(Live live, Archive archive, ClubStreams streams) {
        this.live = live;
        this.archive = archive;
        this.streams = streams;
    }

    /** The club's version. At each one a page fetches itself again, which costs a 304 if it is no different. */
    @GET
    @Path("/clubs/{club}/changes")
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @Operation(hidden = true)
    public Updates<Long> changes(@RestPath ClubId club) {
        return live.updates(Source.of(
                club, () -> streams.head(archive.club(club).id().value()).version()));
    }

    @GET
    @Path("/clock")
    @Produces(MediaType.TEXT_PLAIN)
    @Operation(hidden = true)
    public String clock() {
        return Instant.now().toString();
    }
}
