package org.charkoni.league.office;

import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.league.club.Club;
import org.charkoni.league.desk.ClubDesk;
import org.charkoni.league.desk.PlayerChange;
import org.charkoni.league.desk.PlayerDesk;
import org.charkoni.league.noticeboard.ClubBoard;
import org.charkoni.league.noticeboard.ClubBoard.PlayerView;
import org.charkoni.league.store.Archive;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;

/** A club's players, and each one's own page. */
@Path("/desk/clubs/{club}/players")
@Blocking
@Produces(MediaType.TEXT_HTML)
@Consumes(MediaType.APPLICATION_FORM_URLENCODED)
public class RosterPages {
    private final Office office;
    private final Archive archive;
    private final ClubBoard board;
    private final ClubDesk clubs;
    private final PlayerDesk desk;

    RosterPages(Office office, Archive archive, ClubBoard board, ClubDesk clubs, PlayerDesk desk) {
        this.office = office;
        this.archive = archive;
        this.board = board;
        this.clubs = clubs;
        this.desk = desk;
    }

    @GET
    @Operation(hidden = true)
    public TemplateInstance roster(@RestPath ClubId club) {
        return Templates.roster(office.at(club), office.roster(club));
    }

    @POST
    @Operation(hidden = true)
    public Response add(@RestPath ClubId club, FilledForm form) {
        clubs.addPlayer(
                office.caller(),
                club,
                new ClubDesk.NewPlayer(
                        form.text("name"),
                        form.textIfGiven("ref"),
                        form.textIfGiven("publicName"),
                        form.textIfGiven("category")));
        return Then.refresh();
    }

    @GET
    @Path("/{player}")
    @Operation(hidden = true)
    public TemplateInstance player(@RestPath PlayerId player) {
        Club own = archive.clubOf(player);
        office.caller().requireOrganiser(own.id());
        PlayerView shown = board.player(own, player);
        List<Choice> others = board.roster(own).stream()
                .filter(other -> !other.id().equals(shown.id()))
                .map(Choice::ofPlayer)
                .toList();
        return Templates.player(office.at(own.id()), shown, others);
    }

    @POST
    @Path("/{player}")
    @Operation(hidden = true)
    public Response change(@RestPath PlayerId player, FilledForm form) {
        return toRoster(desk.change(
                office.caller(),
                player,
                new PlayerChange(form.text("name"), form.text("ref"), form.text("publicName"), form.text("category"))));
    }

    @POST
    @Path("/{player}/merger")
    @Operation(hidden = true)
    public Response merge(@RestPath PlayerId player, FilledForm form) {
        return toRoster(desk.merge(office.caller(), player, new PlayerDesk.Merger(form.id("into", PlayerId::new))));
    }

    @POST
    @Path("/{player}/erasure")
    @Operation(hidden = true)
    public Response erase(@RestPath PlayerId player) {
        return toRoster(desk.erase(office.caller(), player));
    }

    private static Response toRoster(Club club) {
        return Then.open(Office.urlOf(club.id()) + "/players");
    }
}
