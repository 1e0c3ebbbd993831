package org.charkoni.league.store;

import static org.charkoni.contracts.refusal.Refusal.Kind.NOT_FOUND;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.Id;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.id.TableId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.contracts.league.ClubEvent;
import org.charkoni.contracts.league.TournamentEvent;
import org.charkoni.contracts.log.Deadline;
import org.charkoni.contracts.log.Log;
import org.charkoni.contracts.log.Topic;
import org.charkoni.contracts.refusal.Refusal;
import org.charkoni.contracts.refusal.Refused;
import org.charkoni.league.club.Club;
import org.charkoni.league.store.Directory.Subject;
import org.charkoni.league.store.Subjects.Kind;
import org.charkoni.league.tournament.Tournament;

/** Clubs and tournaments as they are, or were. An id that is unknown even at the end of the log raises a 404. */
@Singleton
public class Archive {
    private final Log log;
    private final Directory directory;
    private final Replay<Club, ClubEvent> clubs;
    private final Replay<Tournament, TournamentEvent> tournaments;

    Archive(Log log, Directory directory, ClubStreams streams) {
        this.log = log;
        this.directory = directory;
        this.clubs = new Replay<>(streams, ClubEvent.class, Club::evolve);
        this.tournaments = new Replay<>(streams, TournamentEvent.class, Tournament::evolve);
    }

    public List<ClubId> clubs() {
        return directory.clubs();
    }

    public Club club(ClubId id) {
        return find(clubs, Kind.CLUB, id, club -> true);
    }

    public Club clubOf(PlayerId player) {
        return find(clubs, Kind.PLAYER, player, club -> club.players().containsKey(player));
    }

    /** Newest first. */
    public List<TournamentId> tournamentsOf(ClubId club) {
        return directory.inClub(Kind.TOURNAMENT, club(club).id()).stream()
                .map(TournamentId::new)
                .toList();
    }

    public Tournament tournament(TournamentId id) {
        return find(tournaments, Kind.TOURNAMENT, id, tournament -> true);
    }

    public Tournament tournamentOf(TableId table) {
        return find(
                tournaments,
                Kind.TABLE,
                table,
                tournament -> tournament.rounds().tables().containsKey(table));
    }

    /** As it stood then, before any later correction. */
    public Tournament tournamentAsOf(TournamentId id, Instant instant) {
        return tournaments
                .asOf(new Subject(tournament(id).club(), id.value()), instant)
                .orElseThrow(() -> NOT_FOUND
                        .because("tournament-not-found", "The tournament had not been created at " + instant + ".")
                        .raised());
    }

    /** Runs a read again, at the end of the log, if it is refused: this instance may merely have been behind. */
    public <T> T freshIfRefused(Supplier<T> read) {
        try {
            return read.get();
        } catch (Refused refused) {
            if (refused.refusal().kind() == Refusal.Kind.UNAVAILABLE) {
                throw refused;
            }
            log.catchUp(Topic.LEAGUE, Deadline.forRequest());
            return read.get();
        }
    }

    private <S> S find(Replay<S, ?> replay, Kind kind, Id id, Predicate<S> hasIt) {
        String what = kind.keyword();
        return freshIfRefused(() -> directory
                .find(kind, id.value())
                .flatMap(replay::now)
                .filter(hasIt)
                .orElseThrow(() -> NOT_FOUND
                        .because(what + "-not-found", "There is no %s %s.".formatted(what, id))
                        .raised()));
    }
}
