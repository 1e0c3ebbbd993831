package org.charkoni.league.wall;

import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.stream.IntStream;
import org.charkoni.contracts.id.EntryId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.http.live.Content;
import org.charkoni.http.live.Latest;
import org.charkoni.league.store.Archive;
import org.charkoni.league.tournament.Progression;
import org.charkoni.league.tournament.Tournament;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** A tournament's pages. */
@Path("/tournaments/{id}")
@Produces(MediaType.TEXT_HTML)
public class TournamentPages {
    private final Archive archive;
    private final Posting posting;
    private final Wall wall;

    TournamentPages(Archive archive, Posting posting, Wall wall) {
        this.archive = archive;
        this.posting = posting;
        this.wall = wall;
    }

    @GET
    @Operation(hidden = true)
    public Latest<Content> standings(@RestPath TournamentId id) {
        return posting.of(id, tournament -> {
            Heading heading = wall.heading(tournament, Wall.Tab.STANDINGS);
            List<Ladder> groups = tournament.charter().groups().stream()
                    .map(group -> wall.ladder(archive.tournament(group)))
                    .toList();
            return groups.isEmpty()
                    ? Templates.standings(heading, wall.ladder(tournament))
                    : Templates.groups(
                            new Heading(heading.club(), heading.title(), heading.facts(), heading.trail(), List.of()),
                            groups);
        });
    }

    @GET
    @Path("/entries/{entry}")
    @Operation(hidden = true)
    public Latest<Content> card(@RestPath TournamentId id, @RestPath EntryId entry) {
        return posting.of(id, tournament -> {
            Explanation card = wall.explanation(tournament, entry);
            String facts = "Rank %s · Points %s"
                    .formatted(card.row().rank(), Wording.number(card.row().points()));
            List<Link> trail = List.of(Link.to(archive.club(tournament.club())), Link.to(tournament));
            return Templates.card(new Heading(tournament.club(), card.row().name(), facts, trail, List.of()), card);
        });
    }

    @GET
    @Path("/pairings")
    @Operation(hidden = true)
    public Latest<Content> currentPairings(@RestPath TournamentId id) {
        return posting.of(id, tournament -> pairings(tournament, wall.currentSheet(tournament)));
    }

    @GET
    @Path("/pairings/{round}")
    @Operation(hidden = true)
    public Latest<Content> pairingsOfRound(@RestPath TournamentId id, @RestPath int round) {
        return posting.of(id, tournament -> pairings(tournament, wall.sheet(tournament, round)));
    }

    @GET
    @Path("/crosstable")
    @Operation(hidden = true)
    public Latest<Content> crosstable(@RestPath TournamentId id) {
        return posting.of(
                id,
                tournament -> Templates.crosstable(
                        wall.heading(tournament, Wall.Tab.CROSSTABLE),
                        Link.path(id),
                        WallChart.of(tournament, wall.names(tournament))));
    }

    @GET
    @Path("/bracket")
    @Operation(hidden = true)
    public Latest<Content> bracket(@RestPath TournamentId id) {
        return posting.of(
                id,
                tournament -> Templates.bracket(
                        wall.heading(tournament, Wall.Tab.BRACKET),
                        BracketDrawing.of(Progression.bracket(tournament), wall.names(tournament))));
    }

    @GET
    @Path("/projector")
    @Operation(hidden = true)
    public Latest<Content> projector(@RestPath TournamentId id) {
        return posting.of(
                id,
                tournament -> Templates.projector(
                        wall.heading(tournament, Wall.Tab.STANDINGS),
                        wall.ladder(tournament),
                        wall.currentSheet(tournament)));
    }

    @GET
    @Path("/embed")
    @Operation(hidden = true)
    public Latest<Content> embed(@RestPath TournamentId id) {
        return posting.of(
                id,
                tournament ->
                        Templates.embed(tournament.club(), tournament.setup().name(), wall.ladder(tournament)));
    }

    private TemplateInstance pairings(Tournament tournament, @Nullable Sheet sheet) {
        String path = Link.path(tournament.id());
        List<Link> rounds = IntStream.rangeClosed(1, tournament.rounds().count())
                .mapToObj(number -> new Link(
                        Integer.toString(number),
                        path + "/pairings/" + number,
                        sheet != null && sheet.round().number() == number))
                .toList();
        return Templates.pairings(wall.heading(tournament, Wall.Tab.PAIRINGS), path, rounds, sheet);
    }
}
