package org.charkoni.league.api;

import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.id.SeasonId;
import org.charkoni.http.access.Callers;
import org.charkoni.http.paging.Page;
import org.charkoni.http.paging.Paging;
import org.charkoni.league.desk.DivisionChoice.Team;
import org.charkoni.league.desk.NewSeason;
import org.charkoni.league.desk.Reason;
import org.charkoni.league.desk.SeasonChange;
import org.charkoni.league.desk.SeasonDesk;
import org.charkoni.league.desk.SeasonDesk.Closure;
import org.charkoni.league.desk.SeasonDesk.RoundDate;
import org.charkoni.league.noticeboard.Audience;
import org.charkoni.league.noticeboard.SeasonBoard;
import org.charkoni.league.noticeboard.SeasonView;
import org.charkoni.league.noticeboard.SeasonView.DatedRound;
import org.charkoni.league.noticeboard.SeasonView.DivisionView;
import org.charkoni.league.season.Season;
import org.charkoni.league.store.Archive;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;

@Path("/api/v1")
@Tag(name = "Seasons")
public class SeasonRoutes {
    private static final String SEASON = "/seasons/{season}";
    private static final String DIVISION = SEASON + "/divisions/{division}";

    private final Callers callers;
    private final SeasonDesk desk;
    private final Archive archive;
    private final SeasonBoard board;

    SeasonRoutes(Callers callers, SeasonDesk desk, Archive archive, SeasonBoard board) {
        this.callers = callers;
        this.desk = desk;
        this.archive = archive;
        this.board = board;
    }

    @POST
    @Path("/clubs/{club}/seasons")
    @ResponseStatus(201)
    @Operation(operationId = "draftSeason", summary = "Draft a season")
    public SeasonView draft(@RestPath ClubId club, NewSeason season) {
        return view(desk.draft(callers.current(), club, season));
    }

    @GET
    @Path("/clubs/{club}/seasons")
    @Operation(operationId = "listSeasons", summary = "List a club's seasons and drafts, newest first")
    public Page<SeasonView> list(@RestPath ClubId club, @BeanParam Paging paging) {
        return paging.of(archive.seasonsOf(club), Season::id).map(this::view);
    }

    @GET
    @Path(SEASON)
    @Operation(operationId = "getSeason", summary = "Get a season")
    public SeasonView get(@RestPath SeasonId season) {
        return view(archive.season(season));
    }

    @PATCH
    @Path(SEASON)
    @Operation(operationId = "amendSeason", summary = "Change a draft")
    public SeasonView amend(@RestPath SeasonId season, SeasonChange change) {
        return view(desk.amend(callers.current(), season, change));
    }

    @DELETE
    @Path(SEASON)
    @Operation(operationId = "discardSeason", summary = "Discard a draft")
    public void discard(@RestPath SeasonId season) {
        desk.discard(callers.current(), season);
    }

    @POST
    @Path(DIVISION + "/entries")
    @Operation(operationId = "joinDivision", summary = "Add a person or a pair to a division of a draft")
    public SeasonView join(@RestPath SeasonId season, @RestPath int division, Team entry) {
        return view(desk.join(callers.current(), season, division, entry));
    }

    @DELETE
    @Path(DIVISION + "/players/{player}")
    @Operation(operationId = "leaveDivision", summary = "Take a player, and any partner, out of a division of a draft")
    public void leave(@RestPath SeasonId season, @RestPath int division, @RestPath PlayerId player) {
        desk.leave(callers.current(), season, division, player);
    }

    @POST
    @Path(SEASON + "/confirmation")
    @Operation(
            operationId = "confirmSeason",
            summary = "Confirm a draft, which publishes every round of every division")
    public SeasonView confirm(@RestPath SeasonId season) {
        return view(desk.confirm(callers.current(), season));
    }

    @GET
    @Path(DIVISION)
    @Operation(operationId = "getDivision", summary = "Get a division")
    public DivisionView division(@RestPath SeasonId season, @RestPath int division) {
        Audience audience = Audience.of(callers);
        return archive.freshIfRefused(() -> board.division(archive.season(season), division, audience));
    }

    @GET
    @Path(DIVISION + "/rounds")
    @Operation(operationId = "listDivisionRounds", summary = "List a division's rounds, with their dates and results")
    public Page<DatedRound> rounds(@RestPath SeasonId season, @RestPath int division, @BeanParam Paging paging) {
        Audience audience = Audience.of(callers);
        return archive.freshIfRefused(() -> {
            Season now = archive.season(season);
            return paging.of(board.roundNumbers(now, division), number -> number)
                    .map(number -> board.round(now, division, number, audience));
        });
    }

    @PUT
    @Path(DIVISION + "/rounds/{number}/date")
    @Operation(operationId = "dateRound", summary = "Give a division's round another date")
    public DatedRound date(@RestPath SeasonId season, @RestPath int division, @RestPath int number, RoundDate date) {
        return board.round(
                desk.date(callers.current(), season, division, number, date), division, number, Audience.of(callers));
    }

    @POST
    @Path(SEASON + "/closure")
    @Operation(operationId = "closeSeason", summary = "Close a season, move entries up and down, and draft the next")
    public SeasonView close(@RestPath SeasonId season, Closure closure) {
        return view(desk.close(callers.current(), season, closure));
    }

    @POST
    @Path(SEASON + "/reopening")
    @Operation(
            operationId = "reopenSeason",
            summary = "Reopen the season last closed, and discard the draft that it made")
    public SeasonView reopen(@RestPath SeasonId season, Reason reason) {
        return view(desk.reopen(callers.current(), season, reason));
    }

    private SeasonView view(Season season) {
        return board.season(season, Audience.of(callers));
    }
}
