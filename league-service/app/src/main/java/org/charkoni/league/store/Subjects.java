package org.charkoni.league.store;

import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.charkoni.contracts.id.Id;
import org.charkoni.contracts.json.Keyword;
import org.charkoni.contracts.league.AccessEvent;
import org.charkoni.contracts.league.CircuitEvent;
import org.charkoni.contracts.league.ClubEvent.ClubFounded;
import org.charkoni.contracts.league.ClubEvent.PlayerAdded;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.contracts.league.RoundEvent.RoundPublished;
import org.charkoni.contracts.league.SeasonEvent;
import org.charkoni.contracts.league.TournamentEvent;
import org.charkoni.contracts.league.TournamentEvent.TournamentCreated;

/** How a club's events are filed: whose history each belongs to, and which ids it brings into use. */
final class Subjects {
    /** What an id in an address can name. */
    enum Kind implements Keyword {
        CLUB,
        PLAYER,
        TOURNAMENT,
        TABLE,
        SEASON,
        CIRCUIT
    }

    private Subjects() {}

    static UUID of(LeagueEvent event, UUID stream) {
        if (event instanceof AccessEvent) {
            return ofAccess(stream);
        }
        if (event instanceof SeasonEvent e) {
            return e.season().value();
        }
        if (event instanceof CircuitEvent e) {
            return e.circuit().value();
        }
        return event instanceof TournamentEvent e ? e.tournament().value() : stream;
    }

    static UUID ofAccess(UUID stream) {
        return Id.derive("access", stream.toString());
    }

    static Map<UUID, Kind> introducedBy(LeagueEvent event, UUID club) {
        if (event instanceof ClubFounded) {
            return Map.of(club, Kind.CLUB);
        }
        if (event instanceof PlayerAdded e) {
            return Map.of(e.player().value(), Kind.PLAYER);
        }
        if (event instanceof TournamentCreated e) {
            return Map.of(e.tournament().value(), Kind.TOURNAMENT);
        }
        if (event instanceof SeasonEvent.SeasonDrafted e) {
            return Map.of(e.season().value(), Kind.SEASON);
        }
        if (event instanceof CircuitEvent.CircuitCreated e) {
            return Map.of(e.circuit().value(), Kind.CIRCUIT);
        }
        Map<UUID, Kind> tables = new HashMap<>();
        if (event instanceof RoundPublished e) {
            e.tables().forEach(table -> tables.put(table.id().value(), Kind.TABLE));
        }
        return tables;
    }
}
