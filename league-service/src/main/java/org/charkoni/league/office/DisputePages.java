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
import java.util.Comparator;
import java.util.List;
import org.charkoni.contracts.id.DisputeId;
import org.charkoni.contracts.id.TableId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.contracts.league.DisputeEvent.Verdict;
import org.charkoni.league.desk.DisputeDesk;
import org.charkoni.league.noticeboard.DisputeBoard;
import org.charkoni.league.noticeboard.DisputeBoard.DisputeView;
import org.charkoni.league.tournament.Dispute;
import org.charkoni.league.tournament.Tournament;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;

/** A tournament's disputes, and the arbiter's decisions. */
@Path("/desk/tournaments/{id}/disputes")
@Blocking
@Produces(MediaType.TEXT_HTML)
@Consumes(MediaType.APPLICATION_FORM_URLENCODED)
public class DisputePages {
    private final Office office;
    private final DisputeDesk desk;
    private final DisputeBoard board;

    DisputePages(Office office, DisputeDesk desk, DisputeBoard board) {
        this.office = office;
        this.desk = desk;
        this.board = board;
    }

    public record Case(DisputeView dispute, TableCard table) {}

    /** The open ones first. */
    @GET
    @Operation(hidden = true)
    public TemplateInstance disputes(@RestPath TournamentId id) {
        List<Dispute> disputes = desk.in(office.caller(), id);
        Tournament tournament = office.tournament(id);
        List<Case> cases = disputes.stream()
                .sorted(Comparator.comparing(dispute -> !dispute.isOpen()))
                .map(board::view)
                .map(view -> new Case(view, office.card(tournament, view.table())))
                .toList();
        return Templates.disputes(office.at(tournament), cases);
    }

    @POST
    @Path("/{dispute}/decision")
    @Operation(hidden = true)
    public Response decide(@RestPath TournamentId id, @RestPath DisputeId dispute, FilledForm form) {
        TableId table = office.tournament(id).disputes().get(dispute).claim().table();
        desk.decide(
                office.caller(),
                table,
                dispute,
                new DisputeDesk.NewDecision(
                        form.choice("verdict", Verdict.class),
                        form.text("reason"),
                        form.longIfGiven("ruling"),
                        form.wholeIfGiven("correction")));
        return Then.refresh();
    }
}
