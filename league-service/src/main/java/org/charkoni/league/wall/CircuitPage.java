package org.charkoni.league.wall;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.math.BigDecimal;
import java.util.List;
import org.charkoni.contracts.id.CircuitId;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.http.live.Content;
import org.charkoni.http.live.Latest;
import org.charkoni.league.club.Club;
import org.charkoni.league.noticeboard.Audience;
import org.charkoni.league.noticeboard.CircuitBoard;
import org.charkoni.league.noticeboard.CircuitBoard.CircuitStandings;
import org.charkoni.league.store.Archive;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;

/** A circuit's ranking, with the results behind it. */
@Path("/circuits/{id}")
@Produces(MediaType.TEXT_HTML)
public class CircuitPage {
    private final Archive archive;
    private final Posting posting;
    private final CircuitBoard circuits;

    /** One row of a circuit, with a result for each of its tournaments. */
    public record Ranked(int rank, Link player, BigDecimal points, List<Finish> finishes) {}

    /** Empty where the player did not take part. */
    public record Finish(String points, String place, boolean dropped) {}

    CircuitPage(Archive archive, Posting posting, CircuitBoard circuits) {
        this.archive = archive;
        this.posting = posting;
        this.circuits = circuits;
    }

    @GET
    @Operation(hidden = true)
    public Latest<Content> circuit(@RestPath CircuitId id) {
        ClubId clubId = archive.circuit(id).club();
        return posting.of(clubId, () -> {
            CircuitStandings circuit = circuits.standings(id, null, Audience.PUBLIC);
            Club club = archive.club(clubId);
            List<Ranked> rows = circuit.rows().stream()
                    .map(row -> new Ranked(
                            row.rank(),
                            Link.toPlayer(club, row.player(), row.name()),
                            row.points(),
                            circuit.tournaments().stream()
                                    .map(leg -> finish(row, leg.id()))
                                    .toList()))
                    .toList();
            return Templates.circuit(Heading.in(club, circuit.name(), Facts.of(archive.circuit(id))), circuit, rows);
        });
    }

    private static Finish finish(CircuitBoard.CircuitRow row, TournamentId tournament) {
        return row.results().stream()
                .filter(result -> result.tournament().equals(tournament))
                .findFirst()
                .map(result -> new Finish(Wording.number(result.points()), "place " + result.place(), !result.counts()))
                .orElse(new Finish("", "", false));
    }
}
