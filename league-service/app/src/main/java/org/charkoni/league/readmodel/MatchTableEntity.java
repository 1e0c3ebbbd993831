package org.charkoni.league.readmodel;

import jakarta.persistence.Entity;
import java.util.UUID;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.league.tournament.Result;
import org.charkoni.league.tournament.Table;
import org.jspecify.annotations.Nullable;

/** One table of one round. Who sat there is in {@link AppearanceEntity}. */
@Entity(name = "MatchTable")
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields.
public class MatchTableEntity extends ClubOwnedEntity {
    public UUID tournament;
    public int round;
    public int number;
    public @Nullable UUID game;
    public @Nullable String resultSource;
    public boolean unpaired;

    /** The game's version when its outcome was last noted in the club's stream. */
    public long notedVersion;

    public void update(TournamentId of, Table table) {
        GameId gameId = table.game();
        Result result = table.sheet().result();
        tournament = of.value();
        round = table.round();
        number = table.number();
        game = gameId == null ? null : gameId.value();
        resultSource = result == null ? null : result.source().keyword();
        unpaired = table.unpaired();
        notedVersion = table.sheet().notedVersion();
    }
}
