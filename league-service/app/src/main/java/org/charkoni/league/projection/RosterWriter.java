package org.charkoni.league.projection;

import jakarta.inject.Singleton;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.league.club.Club;
import org.charkoni.league.club.Player;
import org.charkoni.league.projection.ReadModelWriter.Change;
import org.charkoni.league.readmodel.Chunks;
import org.charkoni.league.readmodel.ClubRepository;
import org.charkoni.league.readmodel.PlayerEntity;

/** Writes the rows of a club and its players. */
@Singleton
class RosterWriter {
    private final RowWriter rows;
    private final ClubRepository clubs;

    RosterWriter(RowWriter rows, ClubRepository clubs) {
        this.rows = rows;
        this.clubs = clubs;
    }

    /** Returns the players who go by another id now, since a merge. */
    Set<PlayerId> write(Change<Club> change) {
        Club before = change.before().state();
        Club club = change.after().state();
        if (club == null || club.equals(before)) {
            return Set.of();
        }
        clubs.save(club);

        Map<UUID, Integer> changed = new LinkedHashMap<>();
        Set<PlayerId> mergedAway = new LinkedHashSet<>();
        int number = 0;
        for (Player player : club.players().values()) {
            number++;
            boolean merged =
                    !club.canonical(player.id()).equals(before == null ? player.id() : before.canonical(player.id()));
            if (merged) {
                mergedAway.add(player.id());
            }
            if (merged || before == null || !player.equals(before.players().get(player.id()))) {
                changed.put(player.id().value(), number);
            }
        }
        Chunks.of(List.copyOf(changed.keySet())).forEach(ids -> {
            rows.save(PlayerEntity.class, PlayerEntity::new, club.id(), ids, row -> {
                PlayerId id = new PlayerId(row.id);
                row.update(
                        Objects.requireNonNull(club.players().get(id)),
                        Objects.requireNonNull(changed.get(row.id)),
                        club.mergedInto().get(id));
            });
            rows.flush();
        });
        return mergedAway;
    }
}
