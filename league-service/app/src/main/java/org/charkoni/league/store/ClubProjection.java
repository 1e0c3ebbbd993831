package org.charkoni.league.store;

import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.contracts.log.Accepted;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Checkpoint;
import org.charkoni.contracts.log.Codec;
import org.charkoni.contracts.log.CommandId;
import org.charkoni.contracts.log.Envelope;
import org.charkoni.contracts.log.Head;
import org.charkoni.contracts.log.RecordAcceptor;
import org.charkoni.contracts.log.StoreUnavailable;
import org.charkoni.contracts.log.StreamHeads;
import org.charkoni.contracts.log.Topic;

/** The league topic in the database: every club's accepted records, filed by subject. */
@Singleton
public class ClubProjection extends DatabaseProjection implements StreamHeads {

    private static final String HEADS = """
            select wanted, version, hash, recorded_at from unnest(?) wanted, lateral (
                select version, hash, recorded_at from club_record where club = wanted order by version desc limit 1) head
            """;

    private static final String MADE_BY = "select version from club_record where club = ? and command_id = ?";

    /**
     * A page ends with the record that fills it. Each record is looked up by its whole key, since the plan for a join
     * may read the club's stream from its beginning.
     */
    private static final String CHAPTERS = """
            select bytes from (
                select version, bytes, sum(length(bytes)) over (order by version) - length(bytes) as earlier
                from (
                    select version, (select bytes from club_record r where r.club = c.club and r.version = c.version)
                    from chapter c where subject = ? and club = ? and version > ? and version <= ?
                    order by version limit ?) chapters) measured
            where earlier < ? order by version
            """;

    private final RecordAcceptor acceptor;
    private final RevokedTokens revoked;
    private volatile Fronts fronts = new Fronts(this::storedHead);

    /** Each club's last record in the batch that this instance's follower has itself just committed. */
    private final Map<UUID, Accepted<LeagueEvent>> written = new HashMap<>();

    ClubProjection(Database database, RecordAcceptor acceptor, RevokedTokens revoked) {
        super(database);
        this.revoked = revoked;
        this.acceptor = acceptor;
    }

    @Override
    public Topic topic() {
        return Topic.LEAGUE;
    }

    /** Asked before the first batch. Heads and revocations are read afresh after the checkpoints, so they are no older. */
    @Override
    public Map<Integer, Checkpoint> checkpoints() {
        Map<Integer, Checkpoint> checkpoints = super.checkpoints();
        fronts = new Fronts(this::storedHead);
        try {
            revoked.load();
        } catch (DatabaseFailure e) {
            throw new StoreUnavailable(e);
        }
        return checkpoints;
    }

    @Override
    public Head head(UUID club) {
        return fronts.head(club);
    }

    /** The club's record of this version, if it is the latest and in memory. */
    Optional<Accepted<LeagueEvent>> atHand(UUID club, long version) {
        return fronts.latest(club).filter(record -> record.envelope().version() == version);
    }

    @Override
    public OptionalLong versionOf(UUID club, CommandId command) {
        Optional<Envelope<LeagueEvent>> latest = fronts.latest(club).map(Accepted::envelope);
        if (latest.isPresent() && latest.get().commandId().equals(command)) {
            return OptionalLong.of(latest.get().version());
        }
        return database.read(MADE_BY, row -> row.getLong(1), club, command.text()).stream()
                .mapToLong(Long::longValue)
                .min();
    }

    /** A page of a subject's records, from the one after a version up to a head. */
    List<byte[]> chapters(Directory.Subject subject, long after, long head, int maxRecords, int maxBytes) {
        return database.read(
                CHAPTERS,
                row -> row.getBytes(1),
                subject.id(),
                subject.club().value(),
                after,
                head,
                maxRecords,
                maxBytes);
    }

    @Override
    Consumer<Batch> prepare(Batch batch, Transaction transaction) {

        Supplier<List<Map.Entry<UUID, Head>>> heads =
                transaction.ask(HEADS, ClubProjection::headOf, Column.of("uuid", batch.streams(), id -> id));
        return fresh -> write(fresh, heads.get(), transaction);
    }

    private void write(Batch fresh, List<Map.Entry<UUID, Head>> heads, Transaction transaction) {
        Map<UUID, Head> stored = heads.stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
        List<Accepted<LeagueEvent>> accepted =
                acceptor.accepted(fresh, Codec.LEAGUE, club -> stored.getOrDefault(club, Head.EMPTY));

        new Filing(accepted).write(transaction);
        transaction.onceCommitted(() -> accepted.forEach(record -> written.put(record.envelope().stream(), record)));
    }

    @Override
    void committed(Batch batch) {
        for (UUID club : batch.streams()) {
            Accepted<LeagueEvent> last = written.remove(club);
            if (last == null) {
                fronts.forget(club);
            } else {
                fronts.advanceTo(last);
            }
        }
        revoked.noticing(batch);
    }

    private Head storedHead(UUID club) {
        List<Head> heads =
                database.read(HEADS, row -> headOf(row).getValue(), Column.of("uuid", List.of(club), id -> id));
        return heads.isEmpty() ? Head.EMPTY : heads.get(0);
    }

    private static Map.Entry<UUID, Head> headOf(ResultSet row) throws SQLException {
        return Map.entry(
                row.getObject(1, UUID.class),
                new Head(
                        row.getLong(2),
                        new Hash(row.getString(3)),
                        row.getObject(4, OffsetDateTime.class).toInstant()));
    }
}
