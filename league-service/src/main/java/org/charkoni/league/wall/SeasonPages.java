package org.charkoni.league.wall;

import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.stream.IntStream;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.SeasonId;
import org.charkoni.http.live.Content;
import org.charkoni.http.live.Latest;
import org.charkoni.league.noticeboard.Audience;
import org.charkoni.league.noticeboard.SeasonBoard;
import org.charkoni.league.season.Season;
import org.charkoni.league.store.Archive;
import org.charkoni.league.tournament.Tournament;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;

/** A season's page, and the table that a club's site embeds once and for all seasons. */
@Path("/")
@Produces(MediaType.TEXT_HTML)
public class SeasonPages {
    private final Archive archive;
    private final Posting posting;
    private final Wall wall;
    private final SeasonBoard seasons;

    /**
     * A division that is being played, or has been.
     *
     * @param lasting its address by the club's short name, while its season is the current one; else empty
     */
    public record Division(int number, Ladder ladder, int currentRound, List<Sheet> rounds, String lasting) {}

    SeasonPages(Archive archive, Posting posting, Wall wall, SeasonBoard seasons) {
        this.archive = archive;
        this.posting = posting;
        this.wall = wall;
        this.seasons = seasons;
    }

    @GET
    @Path("/seasons/{id}")
    @Operation(hidden = true)
    public Latest<Content> season(@RestPath SeasonId id) {
        return posting.of(archive.season(id).club(), () -> page(archive.season(id)));
    }

    @GET
    @Path("/clubs/{shortName}/current-season/divisions/{division}/embed")
    @Operation(hidden = true)
    public Latest<Content> embed(@RestPath String shortName, @RestPath int division) {
        ClubId club = archive.clubCalled(shortName);
        return posting.of(club, () -> {
            Season season = archive.currentSeason(club);
            Ladder ladder = wall.ladder(season, division);
            return Templates.embed(club, season.name() + ": " + ladder.name(), ladder);
        });
    }

    private TemplateInstance page(Season season) {
        Heading heading = Heading.in(archive.club(season.club()), season.name(), Facts.of(season));
        if (season.play() == null) {
            return Templates.draft(heading, seasons.season(season, Audience.PUBLIC));
        }
        return Templates.season(
                heading,
                season.id(),
                IntStream.rangeClosed(1, season.tournaments().size())
                        .mapToObj(number -> division(season, number))
                        .toList());
    }

    private Division division(Season season, int number) {
        Tournament tournament = archive.tournament(season.schedule(number).tournament());
        String lasting = archive.shortNames()
                .of(season.club())
                .filter(name -> archive.currentSeason(season.club()).id().equals(season.id()))
                .map(name -> "/clubs/" + name + "/current-season/divisions/" + number)
                .orElse("");
        return new Division(
                number,
                wall.ladder(season, number),
                CurrentRound.of(tournament),
                IntStream.rangeClosed(1, tournament.rounds().count())
                        .mapToObj(round -> wall.sheet(tournament, round))
                        .toList(),
                lasting);
    }
}
