package org.charkoni.league.commands;

import jakarta.inject.Singleton;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.http.access.Caller;
import org.charkoni.league.store.Aggregates;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** Gives out the names by which clubs go in addresses. */
@Singleton
public class ShortNameCommands {
    private final ClubCommandHandler handler;
    private final Aggregates aggregates;

    @Schema(description = "The name by which a club goes in addresses")
    public record ShortName(
            @Schema(description = "2 to 32 of a-z, 0-9 and hyphens; no other club has it", examples = "riverside")
            String shortName) {}

    ShortNameCommands(ClubCommandHandler handler, Aggregates aggregates) {
        this.handler = handler;
        this.aggregates = aggregates;
    }

    public void take(Caller caller, ClubId club, ShortName wanted) {
        caller.requireOrganiser(aggregates.club(club).id());
        handler.append(
                caller.command(),
                LeagueEvent.INSTALLATION,
                attempt -> aggregates.shortNames().take(club, wanted.shortName()));
    }
}
