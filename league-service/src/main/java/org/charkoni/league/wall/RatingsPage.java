package org.charkoni.league.wall;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.json.Keyword;
import org.charkoni.contracts.refusal.Refusal;
import org.charkoni.contracts.variant.Family;
import org.charkoni.http.live.Content;
import org.charkoni.http.live.Latest;
import org.charkoni.league.club.Club;
import org.charkoni.league.noticeboard.Audience;
import org.charkoni.league.noticeboard.RatingsBoard;
import org.charkoni.league.noticeboard.RatingsView;
import org.charkoni.league.store.Archive;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;

/** A club's rating list for one family of games. */
@Path("/clubs/{id}/ratings/{keyword}")
@Produces(MediaType.TEXT_HTML)
public class RatingsPage {
    private final Archive archive;
    private final Posting posting;
    private final RatingsBoard ratings;

    /** One row of a rating list. */
    public record Rated(Link player, RatingsView.RatingRow row) {}

    RatingsPage(Archive archive, Posting posting, RatingsBoard ratings) {
        this.archive = archive;
        this.posting = posting;
        this.ratings = ratings;
    }

    @GET
    @Operation(hidden = true)
    public Latest<Content> ratings(@RestPath ClubId id, @RestPath String keyword) {
        Family family = Keyword.find(Family.class, keyword)
                .orElseThrow(() -> Refusal.Kind.NOT_FOUND
                        .because("family-not-found", "There is no such family of games.")
                        .raised());
        return posting.of(id, () -> {
            List<RatingsView.RatingRow> rows =
                    ratings.ratings(id, family, Audience.PUBLIC).rows();
            Club club = archive.club(id);
            return Templates.ratings(
                    Heading.in(
                            club, Link.toRatings(id, family).text(), Wording.count(rows.size(), "player", "players")),
                    keyword,
                    rows.stream()
                            .map(row -> new Rated(Link.toPlayer(club, row.player(), row.name()), row))
                            .toList());
        });
    }
}
