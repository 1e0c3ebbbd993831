package org.charkoni.league.web.spectator;

import io.quarkus.qute.TemplateInstance;
import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.http.live.ConditionalResponse;
import org.charkoni.http.live.RenderedBody;
import org.charkoni.league.club.Club;
import org.charkoni.league.queries.Names;
import org.charkoni.league.queries.RatingsQueries;
import org.charkoni.league.season.Season;
import org.charkoni.league.store.Aggregates;
import org.charkoni.league.tournament.Tournament;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;

/** The start page, and a club's page, which leads to all that the club plays. */
@Path("/")
@Produces(MediaType.TEXT_HTML)
public class ClubPages {
    private final Aggregates aggregates;
    private final CachedPages cachedPages;
    private final RatingsQueries ratings;

    /** Something to open, and a line about it. */
    public record Notice(Link link, String facts) {}

    /** Notices of one kind. */
    public record Shelf(String title, List<Notice> notices) {}

    ClubPages(Aggregates aggregates, CachedPages cachedPages, RatingsQueries ratings) {
        this.aggregates = aggregates;
        this.cachedPages = cachedPages;
        this.ratings = ratings;
    }

    @GET
    @PermitAll
    @Operation(hidden = true)
    public TemplateInstance start() {
        return SpectatorTemplates.start(aggregates.clubs().stream()
                .map(aggregates::club)
                .sorted(Comparator.comparing(Club::name, Names.ALPHABETICAL))
                .map(club -> new Notice(Link.to(club), Subtitles.of(club)))
                .toList());
    }

    @GET
    @Path("/clubs/{id}")
    @PermitAll
    @Operation(hidden = true)
    public ConditionalResponse<RenderedBody> club(@RestPath ClubId id) {
        return cachedPages.of(id, () -> {
            Club club = aggregates.club(id);
            return SpectatorTemplates.club(
                    new PageHeading(id, club.name(), Subtitles.of(club), List.of(), List.of()), shelves(id));
        });
    }

    /** Divisions are reached through their season, and groups through their tournament. */
    private List<Shelf> shelves(ClubId club) {
        List<Season> seasons = aggregates.seasonsOf(club).stream()
                .filter(season -> season.play() != null)
                .toList();
        Set<TournamentId> divisions = seasons.stream()
                .flatMap(season -> season.tournaments().stream())
                .collect(Collectors.toSet());
        List<Tournament> tournaments = aggregates.tournamentsOf(club).stream()
                .filter(id -> !divisions.contains(id))
                .map(aggregates::tournament)
                .filter(tournament -> tournament.charter().groupOf() == null)
                .toList();
        return Stream.of(
                        new Shelf("Tournaments", notices(tournaments, false)),
                        new Shelf(
                                "Seasons",
                                seasons.stream()
                                        .map(season -> new Notice(Link.to(season), Subtitles.of(season)))
                                        .toList()),
                        new Shelf(
                                "Circuits",
                                aggregates.circuitsOf(club).stream()
                                        .map(aggregates::circuit)
                                        .map(circuit -> new Notice(Link.to(circuit), Subtitles.of(circuit)))
                                        .toList()),
                        new Shelf(
                                "Ratings",
                                ratings.families(club).stream()
                                        .map(rated -> new Notice(
                                                Link.toRatings(club, rated.family()),
                                                PageWording.count(rated.players(), "player", "players")))
                                        .toList()),
                        new Shelf("Past tournaments", notices(tournaments, true)))
                .filter(shelf -> !shelf.notices().isEmpty())
                .toList();
    }

    private static List<Notice> notices(List<Tournament> tournaments, boolean finished) {
        return tournaments.stream()
                .filter(tournament -> tournament.charter().finished() == finished)
                .map(tournament -> new Notice(Link.to(tournament), Subtitles.of(tournament)))
                .toList();
    }
}
