package org.charkoni.league.wall;

import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Singleton;
import java.util.function.Function;
import java.util.function.Supplier;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.http.live.Content;
import org.charkoni.http.live.Latest;
import org.charkoni.http.live.Live;
import org.charkoni.league.store.Archive;
import org.charkoni.league.tournament.Tournament;

/** Serves a page that follows from a club's history and its short name: drawn once a change, however many ask. */
@Singleton
class Posting {
    private final Live live;
    private final Archive archive;

    Posting(Live live, Archive archive) {
        this.live = live;
        this.archive = archive;
    }

    Latest<Content> of(ClubId club, Supplier<TemplateInstance> page) {
        return live.latest(watch -> {
            watch.on(club.value());
            watch.on(LeagueEvent.INSTALLATION);
            return Content.html(archive.freshIfRefused(page).render());
        });
    }

    Latest<Content> of(TournamentId id, Function<Tournament, TemplateInstance> page) {
        return of(archive.tournament(id).club(), () -> page.apply(archive.tournament(id)));
    }
}
