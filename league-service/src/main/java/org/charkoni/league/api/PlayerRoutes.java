package org.charkoni.league.api;

import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.variant.Family;
import org.charkoni.http.access.Callers;
import org.charkoni.http.paging.Page;
import org.charkoni.http.paging.Paging;
import org.charkoni.league.desk.PlayerChange;
import org.charkoni.league.desk.PlayerDesk;
import org.charkoni.league.desk.PlayerDesk.Merger;
import org.charkoni.league.noticeboard.Audience;
import org.charkoni.league.noticeboard.ClubBoard;
import org.charkoni.league.noticeboard.ClubBoard.PlayerView;
import org.charkoni.league.noticeboard.RecordBoard;
import org.charkoni.league.noticeboard.RecordView;
import org.charkoni.league.noticeboard.RecordView.AcquaintanceView;
import org.charkoni.league.noticeboard.RecordView.AppearanceView;
import org.charkoni.league.noticeboard.RecordView.StepView;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/api/v1")
@Tag(name = "Players")
public class PlayerRoutes {
    private static final String PLAYER = "/players/{player}";

    private final Callers callers;
    private final PlayerDesk desk;
    private final ClubBoard roster;
    private final RecordBoard board;

    /** The query parameter that narrows a record. */
    public static class Within {
        @QueryParam("family")
        @Parameter(description = "Count only the games of this family, such as `pachisi`")
        @Nullable
        String family;

        @Nullable
        Family family() {
            return family == null ? null : Families.inQuery(family);
        }
    }

    PlayerRoutes(Callers callers, PlayerDesk desk, ClubBoard roster, RecordBoard board) {
        this.callers = callers;
        this.desk = desk;
        this.roster = roster;
        this.board = board;
    }

    @PATCH
    @Path(PLAYER)
    @Operation(operationId = "changePlayer", summary = "Change a player's name, ref, public name or category")
    public PlayerView change(@RestPath PlayerId player, PlayerChange change) {
        return roster.player(desk.change(callers.current(), player, change), player);
    }

    @POST
    @Path(PLAYER + "/merger")
    @Operation(operationId = "mergePlayer", summary = "Merge a duplicate into the player that it really is, for good")
    public PlayerView merge(@RestPath PlayerId player, Merger merger) {
        return roster.player(desk.merge(callers.current(), player, merger), player);
    }

    @POST
    @Path(PLAYER + "/erasure")
    @Operation(operationId = "erasePlayer", summary = "Forget a player's names for good, keeping their results")
    public PlayerView erase(@RestPath PlayerId player) {
        return roster.player(desk.erase(callers.current(), player), player);
    }

    @GET
    @Path(PLAYER + "/record")
    @Operation(operationId = "getPlayerRecord", summary = "Get a player's totals, ratings, throws and captures")
    public RecordView record(@RestPath PlayerId player, @BeanParam Within within) {
        return board.record(player, within.family(), Audience.of(callers));
    }

    @GET
    @Path(PLAYER + "/results")
    @Operation(operationId = "listPlayerResults", summary = "List a player's results, newest first")
    public Page<AppearanceView> results(@RestPath PlayerId player, @BeanParam Within within, @BeanParam Paging paging) {
        return paging.of(board.results(player, within.family(), Audience.of(callers)), AppearanceView::table);
    }

    @GET
    @Path(PLAYER + "/rating-history")
    @Operation(operationId = "listRatingHistory", summary = "List a player's rating after each game, oldest first")
    public Page<StepView> ratingHistory(@RestPath PlayerId player, @BeanParam Within within, @BeanParam Paging paging) {
        return paging.of(board.ratingHistory(player, within.family()), StepView::table);
    }

    @GET
    @Path(PLAYER + "/opponents")
    @Operation(operationId = "listOpponents", summary = "List a player's record against each opponent")
    public Page<AcquaintanceView> opponents(
            @RestPath PlayerId player, @BeanParam Within within, @BeanParam Paging paging) {
        return paging.of(board.opponents(player, within.family(), Audience.of(callers)), AcquaintanceView::player);
    }

    @GET
    @Path(PLAYER + "/partners")
    @Operation(operationId = "listPartners", summary = "List a player's record with each partner")
    public Page<AcquaintanceView> partners(
            @RestPath PlayerId player, @BeanParam Within within, @BeanParam Paging paging) {
        return paging.of(board.partners(player, within.family(), Audience.of(callers)), AcquaintanceView::player);
    }
}
