package org.charkoni.league.queries;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.stream.Stream;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.variant.Family;
import org.charkoni.league.club.Club;
import org.charkoni.league.queries.Annals.Edition;
import org.charkoni.league.queries.RatingsView.RatingRow;
import org.charkoni.league.rating.Ratings.Ranked;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** A club's rating lists. */
@Singleton
public class RatingsQueries {
    private final Annals annals;
    private final NameResolver nameResolver;

    @Schema(description = "A family of games in which the club has ratings")
    public record RatedFamily(
            @Schema(description = RatingsView.FAMILY) Family family,

            @Schema(description = "How many players have a rating in it")
            int players) {}

    RatingsQueries(Annals annals, NameResolver nameResolver) {
        this.annals = annals;
        this.nameResolver = nameResolver;
    }

    public List<RatedFamily> families(ClubId club) {
        Edition edition = annals.of(club);
        return Stream.of(Family.values())
                .map(family -> new RatedFamily(
                        family, edition.ratings(family).ranking(edition.club()).size()))
                .filter(family -> family.players() > 0)
                .toList();
    }

    public RatingsView ratings(ClubId id, Family family, Audience audience) {
        Edition edition = annals.of(id);
        Club club = edition.club();
        List<Ranked> rows = edition.ratings(family).ranking(club);
        Names names = nameResolver.names(id, rows.stream().map(Ranked::player), audience);
        return new RatingsView(
                id,
                club.name(),
                family,
                rows.stream().map(row -> RatingRow.of(row, names)).toList());
    }
}
