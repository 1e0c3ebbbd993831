package org.charkoni.games.pages;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import org.charkoni.contracts.game.Origin;
import org.charkoni.contracts.id.GameId;
import org.charkoni.games.api.ActionRequest;
import org.charkoni.games.api.RulingRequest;
import org.charkoni.games.desk.GameDesk;
import org.charkoni.games.desk.Standing;
import org.charkoni.http.access.Callers;
import org.charkoni.http.live.Content;
import org.charkoni.http.live.Live;
import org.charkoni.http.live.Updates;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jspecify.annotations.Nullable;

/**
 * At the table: for its scorer, each of its players and anybody who watches. Writes take the bodies of the API.
 *
 * <p>The paths are on the methods, since a class at {@code /play/{id}} would also claim {@code /play/session}.
 */
@Path("/")
@Produces(Templates.HTML)
public class TablePage {
    private final Scenes scenes;
    private final GameDesk desk;
    private final Callers callers;
    private final Live live;

    TablePage(Scenes scenes, GameDesk desk, Callers callers, Live live) {
        this.scenes = scenes;
        this.desk = desk;
        this.callers = callers;
        this.live = live;
    }

    @GET
    @Path("/play/{id}")
    @Operation(hidden = true)
    public String page(@PathParam("id") GameId id) {
        scenes.arriveAt(id);
        return Templates.play(scenes.table(id, viewer(id)), Instant.now()).render();
    }

    @GET
    @Path("/play/{id}/table")
    @Operation(hidden = true)
    public String table(@PathParam("id") GameId id) {
        return Templates.table(scenes.table(id, viewer(id))).render();
    }

    @GET
    @Path("/play/{id}/stream")
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @Operation(hidden = true)
    public Updates<Content> stream(@PathParam("id") GameId id) {
        Origin origin = scenes.billing(scenes.arriveAt(id)).origin();
        Standing viewer = viewer(id);
        return live.updates(watch -> {
            watch.on(id.value());
            if (origin != null) {
                watch.on(origin.club().value());
            }
            return Content.html(Templates.table(scenes.table(id, viewer)).render());
        });
    }

    @POST
    @Path("/play/{id}/actions")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(hidden = true)
    public String act(@PathParam("id") GameId id, ActionRequest request) {
        desk.act(callers.atTable(), id, request.expectedVersion(), request.action());
        return table(id);
    }

    @POST
    @Path("/play/{id}/corrections")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(hidden = true)
    public String correct(@PathParam("id") GameId id, RulingRequest request) {
        request.givenAt(desk, callers.atTable(), id);
        return table(id);
    }

    private @Nullable Standing viewer(GameId id) {
        return callers.grant().isPresent() ? desk.standing(callers.atTable(), id) : null;
    }
}
