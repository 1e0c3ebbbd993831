package org.charkoni.games.pages;

import static org.charkoni.contracts.refusal.Refusal.Kind.AGAINST_THE_RULES;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.UriInfo;
import org.charkoni.contracts.game.Dice;
import org.charkoni.contracts.id.GameId;
import org.charkoni.games.game.Game;
import org.charkoni.games.game.Status;
import org.charkoni.games.history.Snapshot;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** Editing a game's board, to rejoin the real one. Anybody may try a position; saving it is a ruling. */
@Path("/play/{id}/position")
public class PositionPage {
    private final Scenes scenes;

    PositionPage(Scenes scenes) {
        this.scenes = scenes;
    }

    @GET
    @Produces(Templates.HTML)
    @Operation(hidden = true)
    public String page(@PathParam("id") GameId id, UriInfo uri) {
        Snapshot latest = scenes.arriveAt(id);
        Game game = latest.game();
        if (game == null || game.status() != Status.PLAYING || game.opened().dice() != Dice.TABLE) {
            throw AGAINST_THE_RULES
                    .because("no-real-board", "Only an unfinished game with table dice has a board to correct.")
                    .raised();
        }
        Scene scene = scenes.at(id, latest.version());
        Editor editor = Editor.of(
                game.ruleset(), game.position().setup(), uri.getQueryParameters(), scene.billing()::nameAndSeat);
        return Templates.position(scene, editor).render();
    }
}
