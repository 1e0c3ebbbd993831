package org.charkoni.league.wall;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.charkoni.contracts.id.CircuitId;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.contracts.refusal.Refusal;
import org.charkoni.contracts.variant.Family;
import org.charkoni.http.live.Content;
import org.charkoni.http.live.Latest;
import org.charkoni.league.club.Club;
import org.charkoni.league.noticeboard.Audience;
import org.charkoni.league.noticeboard.CircuitBoard;
import org.charkoni.league.noticeboard.CircuitBoard.CircuitStandings;
import org.charkoni.league.noticeboard.Names;
import org.charkoni.league.noticeboard.RatingsBoard;
import org.charkoni.league.noticeboard.RatingsView;
import org.charkoni.league.season.Season;
import org.charkoni.league.store.Archive;
import org.charkoni.league.tournament.Tournament;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;

/** The start page, and a club's page with its circuits and rating lists. */
@Path("/")
@Produces(MediaType.TEXT_HTML)
public class ClubPages {
    private final Archive archive;
    private final Posting posting;
    private final CircuitBoard circuits;
    private final RatingsBoard ratings;

    /** Something to open, and a line about it. */
    public record Notice(Link link, String facts) {}

    /** Notices of one kind. */
    public record Shelf(String title, List<Notice> notices) {}

    /** One row of a rating list. */
    public record Rated(Link player, RatingsView.RatingRow row) {}

    /** One row of a circuit, with a result for each of its tournaments. */
    public record Ranked(int rank, Link player, BigDecimal points, List<Finish> finishes) {}

    /** Empty where the player did not take part. */
    public record Finish(String points, String place, boolean dropped) {}

    @CheckedTemplate(basePath = "wall")
    static final class Templates {
        private Templates() {}

        static native TemplateInstance start(List<Notice> clubs);

        static native TemplateInstance club(Heading heading, List<Shelf> shelves);

        static native TemplateInstance ratings(Heading heading, String family, List<Rated> rows);

        static native TemplateInstance circuit(Heading heading, CircuitStandings circuit, List<Ranked> rows);
    }

    ClubPages(Archive archive, Posting posting, CircuitBoard circuits, RatingsBoard ratings) {
        this.archive = archive;
        this.posting = posting;
        this.circuits = circuits;
        this.ratings = ratings;
    }

    @GET
    @Operation(hidden = true)
    public TemplateInstance start() {
        return Templates.start(archive.clubs().stream()
                .map(archive::club)
                .sorted(Comparator.comparing(Club::name, Names.ALPHABETICAL))
                .map(club -> new Notice(Link.to(club), size(club)))
                .toList());
    }

    @GET
    @Path("/clubs/{id}")
    @Operation(hidden = true)
    public Latest<Content> club(@RestPath ClubId id) {
        return posting.of(id, () -> {
            Club club = archive.club(id);
            return Templates.club(new Heading(id, club.name(), size(club), List.of(), List.of()), shelves(id));
        });
    }

    @GET
    @Path("/clubs/{id}/ratings/{keyword}")
    @Operation(hidden = true)
    public Latest<Content> ratings(@RestPath ClubId id, @RestPath String keyword) {
        Family family = Stream.of(Family.values())
                .filter(one -> one.keyword().equals(keyword))
                .findFirst()
                .orElseThrow(() -> Refusal.Kind.NOT_FOUND
                        .because("family-not-found", "There is no such family of games.")
                        .raised());
        return posting.of(id, () -> {
            List<RatingsView.RatingRow> rows =
                    ratings.ratings(id, family, Audience.PUBLIC).rows();
            Club club = archive.club(id);
            return Templates.ratings(
                    Heading.in(club, toRatings(id, family).text(), Wording.count(rows.size(), "player", "players")),
                    keyword,
                    rows.stream()
                            .map(row -> new Rated(Link.toPlayer(club, row.player(), row.name()), row))
                            .toList());
        });
    }

    @GET
    @Path("/circuits/{id}")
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
            return Templates.circuit(Heading.in(club, circuit.name(), notice(id).facts()), circuit, rows);
        });
    }

    static Link toRatings(ClubId club, Family family) {
        return Link.to("/clubs/" + club + "/ratings/" + family.keyword(), Wording.games(family) + " ratings");
    }

    /** Divisions are reached through their season, and groups through their tournament. */
    private List<Shelf> shelves(ClubId club) {
        List<Season> seasons = archive.seasonsOf(club).stream()
                .filter(season -> season.play() != null)
                .toList();
        Set<TournamentId> divisions = seasons.stream()
                .flatMap(season -> season.tournaments().stream())
                .collect(Collectors.toSet());
        List<Tournament> tournaments = archive.tournamentsOf(club).stream()
                .filter(id -> !divisions.contains(id))
                .map(archive::tournament)
                .filter(tournament -> tournament.charter().groupOf() == null)
                .toList();
        return Stream.of(
                        new Shelf("Tournaments", notices(tournaments, false)),
                        new Shelf(
                                "Seasons",
                                seasons.stream()
                                        .map(season -> new Notice(Link.to(season), SeasonPages.facts(season)))
                                        .toList()),
                        new Shelf(
                                "Circuits",
                                archive.circuitsOf(club).stream()
                                        .map(this::notice)
                                        .toList()),
                        new Shelf(
                                "Ratings",
                                ratings.families(club).stream()
                                        .map(rated -> new Notice(
                                                toRatings(club, rated.family()),
                                                Wording.count(rated.players(), "player", "players")))
                                        .toList()),
                        new Shelf("Past tournaments", notices(tournaments, true)))
                .filter(shelf -> !shelf.notices().isEmpty())
                .toList();
    }

    private static List<Notice> notices(List<Tournament> tournaments, boolean finished) {
        return tournaments.stream()
                .filter(tournament -> tournament.charter().finished() == finished)
                .map(tournament -> new Notice(Link.to(tournament), Wall.facts(tournament)))
                .toList();
    }

    private Notice notice(CircuitId id) {
        var rules = archive.circuit(id).rules();
        return new Notice(
                Link.to("/circuits/" + id, rules.name()),
                Wording.count(rules.tournaments().size(), "tournament", "tournaments")
                        + (rules.best() == null ? "" : " · Each player's best " + rules.best() + " count"));
    }

    private static Finish finish(CircuitBoard.CircuitRow row, TournamentId tournament) {
        return row.results().stream()
                .filter(result -> result.tournament().equals(tournament))
                .findFirst()
                .map(result -> new Finish(Wording.number(result.points()), "place " + result.place(), !result.counts()))
                .orElse(new Finish("", "", false));
    }

    private static String size(Club club) {
        return Wording.count(club.members().size(), "player", "players");
    }
}
