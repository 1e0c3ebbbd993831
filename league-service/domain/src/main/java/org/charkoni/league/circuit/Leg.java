package org.charkoni.league.circuit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.league.standings.Row;
import org.charkoni.league.tournament.StandingsInput;
import org.charkoni.league.tournament.Tournament;

/**
 * The final places of one of a circuit's tournaments.
 *
 * @param places best first
 */
public record Leg(TournamentId tournament, List<Place> places) {
    /** The entries that share a rank, each as its players. */
    public record Place(int rank, List<List<PlayerId>> entries) {}

    /** Only a finished tournament has final places, and one that was split has them in its groups. */
    public static boolean counts(Tournament tournament) {
        return tournament.status() == Tournament.Status.FINISHED
                && tournament.rounds().count() > 0;
    }

    /** An entry that never sat down at a table has no place. */
    public static Leg of(Tournament tournament) {
        Map<Integer, List<List<PlayerId>>> byRank = new TreeMap<>();
        for (Row row : StandingsInput.standings(tournament).rows()) {
            if (row.played() + row.walkovers() > 0) {
                byRank.computeIfAbsent(row.rank(), rank -> new ArrayList<>())
                        .add(tournament.entries().get(row.entry()).players());
            }
        }
        return new Leg(
                tournament.id(),
                byRank.entrySet().stream()
                        .map(level -> new Place(level.getKey(), level.getValue()))
                        .toList());
    }
}
