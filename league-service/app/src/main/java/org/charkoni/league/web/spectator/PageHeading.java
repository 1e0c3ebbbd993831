package org.charkoni.league.web.spectator;

import java.util.List;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.league.club.Club;

/**
 * The top of a page.
 *
 * @param club whose changes the page follows
 */
public record PageHeading(ClubId club, String title, String facts, List<Link> trail, List<Link> tabs) {
    static PageHeading in(Club club, String title, String facts) {
        return new PageHeading(club.id(), title, facts, List.of(Link.to(club)), List.of());
    }
}
