package org.charkoni.league.office;

import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.charkoni.contracts.access.Role;
import org.charkoni.contracts.id.TableId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.contracts.variant.Seat;
import org.charkoni.http.pages.Links;
import org.charkoni.league.desk.TokenDesk;
import org.charkoni.league.desk.TokenDesk.IssuedToken;
import org.charkoni.league.noticeboard.Audience;
import org.charkoni.league.noticeboard.RoundBoard;
import org.charkoni.league.noticeboard.TableView;
import org.charkoni.league.tournament.Tournament;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;

/** A round's slips, one for each table's scorer or one for each seat. */
@Path("/desk/tournaments/{id}/rounds/{number}")
@Blocking
@Produces(MediaType.TEXT_HTML)
@Consumes(MediaType.APPLICATION_FORM_URLENCODED)
public class SlipPages {
    private final Office office;
    private final TokenDesk desk;
    private final RoundBoard board;
    private final Links links;

    SlipPages(Office office, TokenDesk desk, RoundBoard board, Links links) {
        this.office = office;
        this.desk = desk;
        this.board = board;
        this.links = links;
    }

    public record Slip(TableCard table, Pass pass) {}

    @GET
    @Path("/slips")
    @Operation(hidden = true)
    public TemplateInstance page(
            @RestPath TournamentId id,
            @RestPath int number,
            @QueryParam("seats") @DefaultValue("false") boolean seats) {
        return Templates.printing(office.at(office.organised(id)), number, seats);
    }

    /** The page posts for its slips, since making them issues tokens. They lie about the hall, so names are public ones. */
    @POST
    @Path("/slips")
    @Operation(hidden = true)
    public TemplateInstance slips(
            @RestPath TournamentId id,
            @RestPath int number,
            @QueryParam("seats") @DefaultValue("false") boolean seats) {
        List<IssuedToken> tokens = desk.forRound(office.caller(), id, number);
        Tournament tournament = office.tournament(id);
        Map<TableId, TableCard> tables = board.round(tournament, number, Audience.PUBLIC).tables().stream()
                .collect(Collectors.toMap(TableView::id, table -> TableCard.of(tournament, table)));
        List<Slip> slips = new ArrayList<>();
        for (IssuedToken token : tokens) {
            TableCard table = tables.get(token.scope().table());
            if (table != null && seats == (token.role() == Role.PLAYER)) {
                slips.add(slip(table, token));
            }
        }
        return Templates.slips(office.at(tournament), slips);
    }

    private Slip slip(TableCard table, IssuedToken token) {
        TableView view = table.view();
        Seat seat = token.scope().seat();
        String holder = seat == null ? "The scorer" : view.names().get(seat) + ", " + seat;
        String path = view.gameId() == null ? "/tables/" + view.id() : "/play/" + view.gameId();
        return new Slip(table, Pass.of(holder, links, path, token));
    }
}
