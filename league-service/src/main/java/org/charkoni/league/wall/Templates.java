package org.charkoni.league.wall;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import java.util.List;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.SeasonId;
import org.charkoni.league.noticeboard.CircuitBoard.CircuitStandings;
import org.charkoni.league.noticeboard.RecordView;
import org.charkoni.league.noticeboard.SeasonView;
import org.jspecify.annotations.Nullable;

/** Every page, checked against its template as the service is built. */
@CheckedTemplate(basePath = "wall")
final class Templates {
    private Templates() {}

    static native TemplateInstance start(List<ClubPages.Notice> clubs);

    static native TemplateInstance club(Heading heading, List<ClubPages.Shelf> shelves);

    static native TemplateInstance ratings(Heading heading, String family, List<RatingsPage.Rated> rows);

    static native TemplateInstance circuit(Heading heading, CircuitStandings circuit, List<CircuitPage.Ranked> rows);

    static native TemplateInstance standings(Heading heading, Ladder ladder);

    static native TemplateInstance groups(Heading heading, List<Ladder> groups);

    static native TemplateInstance card(Heading heading, Explanation card);

    static native TemplateInstance pairings(Heading heading, String path, List<Link> rounds, @Nullable Sheet sheet);

    static native TemplateInstance crosstable(Heading heading, String path, WallChart chart);

    static native TemplateInstance bracket(Heading heading, BracketDrawing drawing);

    static native TemplateInstance projector(Heading heading, Ladder ladder, @Nullable Sheet sheet);

    static native TemplateInstance embed(ClubId club, String title, Ladder ladder);

    static native TemplateInstance season(Heading heading, SeasonId id, List<SeasonPages.Division> divisions);

    static native TemplateInstance draft(Heading heading, SeasonView season);

    static native TemplateInstance player(
            Heading heading,
            RecordView career,
            List<RatingChart> charts,
            List<PlayerPage.Result> results,
            List<PlayerPage.Rival> rivals);
}
