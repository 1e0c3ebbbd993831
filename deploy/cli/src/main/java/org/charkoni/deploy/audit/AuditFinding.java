package org.charkoni.deploy.audit;

import java.util.UUID;
import org.charkoni.contracts.game.Origin;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.games.audit.replay.Fault;
import org.charkoni.league.tournament.Tournament;
import org.jspecify.annotations.Nullable;

/** Something that does not follow from the log. Each part of the place is given where there is one. */
public record AuditFinding(
        String code,
        @Nullable ClubId club,
        @Nullable TournamentId tournament,
        @Nullable GameId game,
        @Nullable Long version,
        String detail) {

    static AuditFinding inGame(GameId game, @Nullable Origin origin, Fault fault) {
        return new AuditFinding(
                fault.code().keyword(),
                origin == null ? null : origin.club(),
                origin == null ? null : origin.tournament(),
                game,
                fault.version(),
                fault.detail());
    }

    static AuditFinding inClub(UUID club, Fault fault) {
        return new AuditFinding(fault.code().keyword(), new ClubId(club), null, null, fault.version(), fault.detail());
    }

    static AuditFinding inTournament(String code, Tournament tournament, @Nullable GameId game, String detail) {
        return new AuditFinding(code, tournament.club(), tournament.id(), game, null, detail);
    }

    public String written() {
        String place = game != null ? "Game " + game : tournament != null ? "Tournament " + tournament : "Club " + club;
        return place + ": " + detail;
    }
}
