package org.charkoni.league.api;

import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.http.access.Callers;
import org.charkoni.http.paging.Page;
import org.charkoni.http.paging.Paging;
import org.charkoni.league.club.Club;
import org.charkoni.league.desk.ClubDesk;
import org.charkoni.league.desk.ClubDesk.NewClub;
import org.charkoni.league.desk.ClubDesk.NewPlayer;
import org.charkoni.league.noticeboard.ClubBoard;
import org.charkoni.league.noticeboard.ClubBoard.ClubView;
import org.charkoni.league.noticeboard.ClubBoard.PlayerView;
import org.charkoni.league.store.Archive;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;

@Path("/api/v1")
@Tag(name = "Clubs")
public class ClubRoutes {
    private final Callers callers;
    private final ClubDesk desk;
    private final Archive archive;
    private final ClubBoard board;

    ClubRoutes(Callers callers, ClubDesk desk, Archive archive, ClubBoard board) {
        this.callers = callers;
        this.desk = desk;
        this.archive = archive;
        this.board = board;
    }

    @POST
    @Path("/clubs")
    @ResponseStatus(201)
    @Operation(operationId = "createClub", summary = "Found a club")
    public ClubView create(NewClub club) {
        return ClubView.of(desk.found(callers.current(), club));
    }

    @GET
    @Path("/clubs")
    @Operation(operationId = "listClubs", summary = "List the clubs")
    public Page<ClubView> list(@BeanParam Paging paging) {
        return paging.of(archive.clubs(), id -> id).map(id -> ClubView.of(archive.club(id)));
    }

    @GET
    @Path("/clubs/{club}")
    @Operation(operationId = "getClub", summary = "Get a club")
    public ClubView get(@RestPath ClubId club) {
        return ClubView.of(archive.club(club));
    }

    @POST
    @Path("/clubs/{club}/players")
    @ResponseStatus(201)
    @Operation(operationId = "addPlayer", summary = "Add a player to the roster")
    public PlayerView addPlayer(@RestPath ClubId club, NewPlayer player) {
        PlayerId id = desk.addPlayer(callers.current(), club, player);
        return board.player(archive.club(club), id);
    }

    @GET
    @Path("/clubs/{club}/players")
    @Operation(operationId = "listPlayers", summary = "List the roster in alphabetical order (needs a token)")
    public Page<PlayerView> players(@RestPath ClubId club, @BeanParam Paging paging) {
        callers.current().requireOfficial(club);
        return paging.of(board.roster(archive.club(club)), PlayerView::id);
    }

    @GET
    @Path("/players/{player}")
    @Operation(operationId = "getPlayer", summary = "Get a player (needs a token)")
    public PlayerView player(@RestPath PlayerId player) {
        Club club = archive.clubOf(player);
        callers.current().requireOfficial(club.id());
        return board.player(club, player);
    }
}
