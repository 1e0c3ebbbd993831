package org.charkoni.league.store;

import static org.charkoni.contracts.refusal.Refusal.Kind.NOT_FOUND;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.charkoni.contracts.id.CircuitId;
import org.charkoni.contracts.id.ClubId;
import org.charkoni.contracts.id.Id;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.id.SeasonId;
import org.charkoni.contracts.id.TableId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.contracts.league.CircuitEvent;
import org.charkoni.contracts.league.ClubEvent;
import org.charkoni.contracts.league.InstallationEvent;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.contracts.league.SeasonEvent;
import org.charkoni.contracts.league.TournamentEvent;
import org.charkoni.contracts.log.Deadline;
import org.charkoni.contracts.log.Log;
import org.charkoni.contracts.log.LogHealth;
import org.charkoni.contracts.log.Topic;
import org.charkoni.contracts.refusal.Refusal;
import org.charkoni.contracts.refusal.Refused;
import org.charkoni.league.circuit.Circuit;
import org.charkoni.league.club.Club;
import org.charkoni.league.club.ShortNames;
import org.charkoni.league.season.Season;
import org.charkoni.league.store.Directory.Subject;
import org.charkoni.league.store.Subjects.Kind;
import org.charkoni.league.tournament.Tournament;

/** Clubs and their competitions as they are, or were. An id that is unknown even at the end of the log raises a 404. */
@Singleton
public class Aggregates {
    private static final Subject INSTALLATION =
            new Subject(new ClubId(LeagueEvent.INSTALLATION), LeagueEvent.INSTALLATION);

    private record ClubAt(ClubId club, long version) {}

    private final Log log;
    private final ClubProjection streams;
    private final Directory directory;
    private final AggregateLoader<Club, ClubEvent> clubs;
    private final AggregateLoader<Tournament, TournamentEvent> tournaments;
    private final AggregateLoader<Season, SeasonEvent> seasons;
    private final AggregateLoader<Circuit, CircuitEvent> circuits;
    private final AggregateLoader<ShortNames, InstallationEvent> shortNames;
    /** Club websites ask for the current season over and over, so an unchanged club answers without a query. */
    private final Cache<ClubAt, List<UUID>> seasonIds =
            Caffeine.newBuilder().maximumSize(1_000).build();

    Aggregates(Log log, Directory directory, ClubProjection streams, LogHealth health) {
        this.log = log;
        this.streams = streams;
        this.directory = directory;
        this.clubs = new AggregateLoader<>(streams, health, ClubEvent.class, Club::evolve, HeapShares.CLUBS);
        this.tournaments = new AggregateLoader<>(
                streams, health, TournamentEvent.class, Tournament::evolve, HeapShares.TOURNAMENTS);
        this.seasons = new AggregateLoader<>(streams, health, SeasonEvent.class, Season::evolve, HeapShares.SEASONS);
        this.circuits =
                new AggregateLoader<>(streams, health, CircuitEvent.class, Circuit::evolve, HeapShares.CIRCUITS);
        this.shortNames = new AggregateLoader<>(
                streams, health, InstallationEvent.class, ShortNames::evolve, HeapShares.SHORT_NAMES);
    }

    public List<ClubId> clubs() {
        return directory.clubs().stream()
                .filter(id -> clubs.exists(new Subject(id, id.value())))
                .toList();
    }

    public Club club(ClubId id) {
        return find(clubs, Kind.CLUB, id, club -> true);
    }

    public Club clubOf(PlayerId player) {
        return find(clubs, Kind.PLAYER, player, club -> club.players().containsKey(player));
    }

    /** Newest first. */
    public List<TournamentId> tournamentsOf(ClubId club) {
        return inClub(tournaments, Kind.TOURNAMENT, club(club).id()).stream()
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

    public ShortNames shortNames() {
        return shortNames.now(INSTALLATION).orElse(ShortNames.NONE);
    }

    /** By any short name that it has taken. */
    public ClubId clubCalled(String shortName) {
        return required(
                "club-not-found",
                "No club has this short name.",
                () -> shortNames().owner(shortName));
    }

    public String shortNameOf(ClubId club) {
        return required(
                "no-short-name",
                "This club has not taken a short name.",
                () -> shortNames().of(club(club).id()));
    }

    public Season season(SeasonId id) {
        return find(seasons, Kind.SEASON, id, season -> true);
    }

    /** Newest first, without the drafts that were discarded. */
    public List<Season> seasonsOf(ClubId club) {
        ClubAt now = new ClubAt(club(club).id(), streams.head(club.value()).version());
        return seasonIds.get(now, key -> inClub(seasons, Kind.SEASON, club)).stream()
                .map(id -> season(new SeasonId(id)))
                .filter(season -> season.status() != Season.Status.DISCARDED)
                .toList();
    }

    public Season currentSeason(ClubId club) {
        return required(
                "no-current-season",
                "This club has not confirmed a season yet.",
                () -> Season.current(seasonsOf(club)));
    }

    public Circuit circuit(CircuitId id) {
        return find(circuits, Kind.CIRCUIT, id, circuit -> true);
    }

    /** Newest first. */
    public List<CircuitId> circuitsOf(ClubId club) {
        return inClub(circuits, Kind.CIRCUIT, club(club).id()).stream()
                .map(CircuitId::new)
                .toList();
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

    /** One history that never began must not spoil the list of the others. */
    private List<UUID> inClub(AggregateLoader<?, ?> replay, Kind kind, ClubId club) {
        return directory.inClub(kind, club).stream()
                .filter(id -> replay.exists(new Subject(club, id)))
                .toList();
    }

    private <T> T required(String code, String detail, Supplier<Optional<T>> read) {
        return freshIfRefused(() ->
                read.get().orElseThrow(() -> NOT_FOUND.because(code, detail).raised()));
    }

    private <S> S find(AggregateLoader<S, ?> replay, Kind kind, Id id, Predicate<S> hasIt) {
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
