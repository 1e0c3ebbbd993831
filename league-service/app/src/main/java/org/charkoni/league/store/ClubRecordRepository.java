package org.charkoni.league.store;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.contracts.log.Accepted;
import org.charkoni.contracts.log.CommandId;
import org.charkoni.contracts.log.Head;
import org.charkoni.contracts.log.Unavailable;
import org.charkoni.contracts.refusal.Refused;

/**
 * Every club's accepted records. A read that is given a head joins to the head's row, and raises a 503 without it: the
 * database has then lost commits, and what is left must not be taken for the whole.
 */
@ApplicationScoped
@Transactional
public class ClubRecordRepository implements PanacheRepositoryBase<ClubRecordEntity, ClubRecordEntity.Key> {
    /** Records can be large, so few are fetched at a time. */
    private static final int FETCH_SIZE = 32;

    private static final String HEAD =
            "select version, hash, recordedAt from ClubRecord where club = :club order by version desc limit 1";

    private static final String MADE_BY = """
            select made.version from ClubRecord head
            left join ClubRecord made on made.club = :club and made.commandId = :command
            where head.club = :club and head.version = :head
            """;

    /** Each record is looked up by its whole key, since the plan for a join may read the club's stream from its start. */
    private static final String OF_AGGREGATE = """
            select (select r.bytes from ClubRecord r where r.club = a.club and r.version = a.version)
            from ClubRecord head
            left join AggregateRecord a
                on a.aggregate = :aggregate and a.club = :club and a.version > :after and a.version <= :head
            where head.club = :club and head.version = :head
            order by a.version
            """;

    private static final String OF_CLUB =
            "select bytes from ClubRecord where club = :club and version > :after order by version";

    private record StoredHead(long version, String hash, Instant at) {}

    public void append(List<Accepted<LeagueEvent>> records) {
        persist(records.stream().map(ClubRecordEntity::of));
        for (Accepted<LeagueEvent> record : records) {
            AggregateKey.in(record.envelope()).stream()
                    .map(AggregateKey::id)
                    .distinct()
                    .forEach(id -> getSession().persist(AggregateRecordEntity.of(id, record.envelope())));
        }
        flush();
        getSession().clear();
    }

    public Head head(UUID club) {
        return getSession()
                .createSelectionQuery(HEAD, StoredHead.class)
                .setParameter("club", club)
                .uniqueResultOptional()
                .map(head -> new Head(head.version(), new Hash(head.hash()), head.at()))
                .orElse(Head.EMPTY);
    }

    OptionalLong versionOf(UUID club, CommandId command, long head) {
        List<Long> versions = getSession()
                .createSelectionQuery(MADE_BY, Long.class)
                .setParameter("club", club)
                .setParameter("command", command.text())
                .setParameter("head", head)
                .list();
        if (versions.isEmpty()) {
            throw lostCommits();
        }
        return versions.stream()
                .filter(Objects::nonNull)
                .mapToLong(Long::longValue)
                .min();
    }

    /** Folds an aggregate's records, from the one after a version up to a head. */
    <T> T fold(AggregateKey<?> key, long after, long head, T initial, BiFunction<T, byte[], T> step) {
        try (Stream<byte[]> records = getSession()
                .createSelectionQuery(OF_AGGREGATE, byte[].class)
                .setParameter("aggregate", key.id())
                .setParameter("club", key.club().value())
                .setParameter("after", after)
                .setParameter("head", head)
                .setFetchSize(FETCH_SIZE)
                .stream()) {
            Iterator<byte[]> rows = records.iterator();
            if (!rows.hasNext()) {
                throw lostCommits();
            }
            T folded = initial;
            while (rows.hasNext()) {
                byte[] bytes = rows.next();
                folded = bytes == null ? folded : step.apply(folded, bytes);
            }
            return folded;
        }
    }

    /** A club's next records after a version, ending with the one that reaches either bound. */
    public List<byte[]> page(UUID club, long after, int maxRecords, int maxBytes) {
        try (Stream<byte[]> records = getSession()
                .createSelectionQuery(OF_CLUB, byte[].class)
                .setParameter("club", club)
                .setParameter("after", after)
                .setMaxResults(maxRecords)
                .setFetchSize(FETCH_SIZE)
                .stream()) {
            List<byte[]> page = new ArrayList<>();
            Iterator<byte[]> rows = records.iterator();
            for (long bytes = 0; bytes < maxBytes && rows.hasNext(); bytes += page.get(page.size() - 1).length) {
                page.add(rows.next());
            }
            return page;
        }
    }

    private static Refused lostCommits() {
        return new Unavailable("PostgreSQL has lost its latest changes, which are being read from the log again.")
                .raised();
    }
}
