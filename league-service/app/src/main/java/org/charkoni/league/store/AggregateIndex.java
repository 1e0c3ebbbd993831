package org.charkoni.league.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.charkoni.contracts.id.CircuitId;
import org.charkoni.contracts.id.Id;
import org.charkoni.contracts.id.PlayerId;
import org.charkoni.contracts.id.SeasonId;
import org.charkoni.contracts.id.TableId;
import org.charkoni.contracts.id.TournamentId;
import org.charkoni.league.circuit.Circuit;
import org.charkoni.league.club.Club;
import org.charkoni.league.readmodel.CircuitRepository;
import org.charkoni.league.readmodel.MatchTableRepository;
import org.charkoni.league.readmodel.PlayerRepository;
import org.charkoni.league.readmodel.SeasonRepository;
import org.charkoni.league.readmodel.TournamentRepository;
import org.charkoni.league.season.Season;
import org.charkoni.league.tournament.Tournament;

/** Leads from an id in an address to its aggregate. That never changes, so it is cached. */
@Singleton
class AggregateIndex {
    private static final int MAX_IDS = 10_000;

    private final Cache<Id, AggregateKey<?>> known =
            Caffeine.newBuilder().executor(Runnable::run).maximumSize(MAX_IDS).build();
    private final PlayerRepository players;
    private final TournamentRepository tournaments;
    private final MatchTableRepository tables;
    private final SeasonRepository seasons;
    private final CircuitRepository circuits;

    AggregateIndex(
            PlayerRepository players,
            TournamentRepository tournaments,
            MatchTableRepository tables,
            SeasonRepository seasons,
            CircuitRepository circuits) {
        this.players = players;
        this.tournaments = tournaments;
        this.tables = tables;
        this.seasons = seasons;
        this.circuits = circuits;
    }

    Optional<AggregateKey<Club>> of(PlayerId id) {
        return lookUp(id, players, row -> AggregateKey.club(row.clubId()));
    }

    Optional<AggregateKey<Tournament>> of(TournamentId id) {
        return lookUp(id, tournaments, row -> AggregateKey.tournament(row.clubId(), row.id));
    }

    Optional<AggregateKey<Tournament>> of(TableId id) {
        return lookUp(id, tables, row -> AggregateKey.tournament(row.clubId(), row.tournament));
    }

    Optional<AggregateKey<Season>> of(SeasonId id) {
        return lookUp(id, seasons, row -> new AggregateKey<>(AggregateType.SEASON, row.clubId(), row.id));
    }

    Optional<AggregateKey<Circuit>> of(CircuitId id) {
        return lookUp(id, circuits, row -> new AggregateKey<>(AggregateType.CIRCUIT, row.clubId(), row.id));
    }

    @SuppressWarnings("unchecked") // Each type of id leads to one type of aggregate.
    private <R, S> Optional<AggregateKey<S>> lookUp(
            Id id, PanacheRepositoryBase<R, UUID> rows, Function<R, AggregateKey<S>> key) {
        return Optional.ofNullable((AggregateKey<S>) known.getIfPresent(id)).or(() -> {
            Optional<AggregateKey<S>> found = QuarkusTransaction.joiningExisting()
                    .call(() -> rows.findByIdOptional(id.value()).map(key));
            found.ifPresent(it -> known.put(id, it));
            return found;
        });
    }
}
