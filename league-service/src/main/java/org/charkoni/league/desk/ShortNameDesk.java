package org.charkoni.league.desk;

import jakarta.inject.Singleton;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.http.access.Caller;
import org.charkoni.league.store.Archive;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** Gives out the names by which clubs go in addresses. */
@Singleton
public class ShortNameDesk {
    private final Scribe scribe;
    private final Archive archive;

    @Schema(description = "The name by which a club goes in addresses")
    public record ShortName(
            @Schema(description = "2 to 32 of a-z, 0-9 and hyphens; no other club has it", examples = "riverside")
            String shortName) {}

    ShortNameDesk(Scribe scribe, Archive archive) {
        this.scribe = scribe;
        this.archive = archive;
    }

    public void take(Caller caller, ClubId club, ShortName wanted) {
        caller.requireOrganiser(archive.club(club).id());
        scribe.append(
                caller.command(),
                LeagueEvent.INSTALLATION,
                draft -> archive.shortNames().take(club, wanted.shortName()));
    }
}
