package org.charkoni.league.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.league.AccessEvent.TokenRevoked;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.contracts.league.TableEvent.OutcomeNoted;
import org.charkoni.contracts.log.Accepted;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Checkpoint;
import org.charkoni.contracts.log.Codec;
import org.charkoni.contracts.log.CommandId;
import org.charkoni.contracts.log.Envelope;
import org.charkoni.contracts.log.Head;
import org.charkoni.contracts.log.RawRecord;
import org.charkoni.contracts.log.Sieve;
import org.charkoni.contracts.log.Streams;
import org.charkoni.contracts.log.Topic;

/** The league topic in the database: every club's accepted records, filed by subject. */
@Singleton
public class ClubStreams extends DatabaseProjection implements Streams {
    public static final Codec<LeagueEvent> CODEC = new Codec<>(LeagueEvent.class);

    private final Sieve sieve;
    private final RevokedTokens revoked;
    /** Dropped when the follower meets a club's records, so that an unchanged club is read without a query. */
    private final Cache<String, Head> heads =
            Caffeine.newBuilder().maximumSize(10_000).build();

    ClubStreams(Sieve sieve, RevokedTokens revoked) {
        this.revoked = revoked;
        this.sieve = sieve;
    }

    @Override
    public Topic topic() {
        return Topic.LEAGUE;
    }

    /** Asked before the first batch. The revocations are read after the checkpoints, so they are no older. */
    @Override
    public Map<Integer, Checkpoint> checkpoints() {
        Map<Integer, Checkpoint> checkpoints = super.checkpoints();
        revoked.load();
        return checkpoints;
    }

    @Override
    public Head head(UUID club) {
        return heads.get(
                club.toString(), key -> QuarkusTransaction.joiningExisting().call(() -> storedHead(club)));
    }

    @Override
    @Transactional
    public OptionalLong versionOf(UUID club, CommandId command) {
        return RecordRow.getSession()
                .createSelectionQuery(
                        "select key.version from RecordRow where key.club = ?1 and commandId = ?2", Long.class)
                .setParameter(1, club)
                .setParameter(2, command.text())
                .list()
                .stream()
                .mapToLong(Long::longValue)
                .min();
    }

    @Override
    void write(Batch fresh) {
        for (Accepted<LeagueEvent> record : sieve.accepted(fresh, CODEC, ClubStreams::storedHead)) {
            new RecordRow(record).persist();
            file(record.envelope());
        }
    }

    @Override
    void committed(Batch batch) {
        batch.records().stream()
                .map(RawRecord::key)
                .filter(Objects::nonNull)
                .distinct()
                .forEach(heads::invalidate);
        revoked.noticing(batch);
    }

    private static void file(Envelope<LeagueEvent> record) {
        UUID club = record.stream();
        Set<UUID> subjects = new HashSet<>();
        Set<UUID> listed = new HashSet<>();
        for (LeagueEvent event : record.events()) {
            UUID subject = Subjects.of(event, club);
            if (subjects.add(subject)) {
                new ChapterRow(new ChapterRow.Key(subject, club, record.version())).persist();
            }
            Subjects.introducedBy(event, club).forEach((id, kind) -> {
                if (listed.add(id)) {
                    new ListingRow(new ListingRow.Key(id, club, record.version()), kind, subject).persist();
                }
            });
            if (event instanceof TokenRevoked revocation) {
                RevokedTokens.store(revocation.token());
            }
            if (event instanceof OutcomeNoted noted) {
                GameRow.lockOrCreate(GameId.of(noted.table()).value()).noted(noted.gameVersion());
            }
        }
    }

    private static Head storedHead(UUID club) {
        return RecordRow.getSession()
                .createSelectionQuery(
                        "select key.version, hash, recordedAt from RecordRow where key.club = ?1 order by key.version desc",
                        Object[].class)
                .setParameter(1, club)
                .setMaxResults(1)
                .uniqueResultOptional()
                .map(row -> new Head((Long) row[0], new Hash((String) row[1]), (Instant) row[2]))
                .orElse(Head.EMPTY);
    }
}
