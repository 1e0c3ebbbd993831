package org.charkoni.league.store;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.charkoni.contracts.id.GameId;
import org.charkoni.contracts.league.AccessEvent.TokenRevoked;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.contracts.league.TableEvent.OutcomeNoted;
import org.charkoni.contracts.log.Accepted;
import org.charkoni.contracts.log.Envelope;

/** Files a batch of clubs' records, with one statement for each table. */
final class Filing {
    /** Says that a record belongs to a subject's history, so that the history can be replayed without the others. */
    private record Chapter(UUID subject, UUID club, long version) {}

    /** Where an id was first used. The version is in the key so that no record, however odd, can make an insert fail. */
    private record Listing(UUID id, UUID club, long version, Subjects.Kind kind, UUID subject) {}

    private final List<Accepted<LeagueEvent>> records;
    private final List<Chapter> chapters = new ArrayList<>();
    private final List<Listing> listings = new ArrayList<>();
    private final List<String> revocations = new ArrayList<>();
    private final Map<UUID, Long> notedVersions = new HashMap<>();

    Filing(List<Accepted<LeagueEvent>> records) {
        this.records = records;
        records.forEach(record -> file(record.envelope()));
    }

    void write(Transaction transaction) {
        writeRecords(transaction);
        if (!listings.isEmpty()) {
            writeListings(transaction);
        }
        if (!revocations.isEmpty()) {
            RevokedTokens.store(revocations, transaction);
        }
        if (!notedVersions.isEmpty()) {
            GameTable.note(notedVersions, transaction);
        }
    }

    private void file(Envelope<LeagueEvent> record) {
        UUID club = record.stream();
        Set<UUID> subjects = new HashSet<>();
        Set<UUID> listed = new HashSet<>();
        for (LeagueEvent event : record.events()) {
            UUID subject = Subjects.of(event, club);
            if (subjects.add(subject)) {
                chapters.add(new Chapter(subject, club, record.version()));
            }
            Subjects.introducedBy(event, club).forEach((id, kind) -> {
                if (listed.add(id)) {
                    listings.add(new Listing(id, club, record.version(), kind, subject));
                }
            });
            if (event instanceof TokenRevoked revocation) {
                revocations.add(revocation.token());
            }
            if (event instanceof OutcomeNoted noted) {
                notedVersions.merge(GameId.of(noted.table()).value(), noted.gameVersion(), Math::max);
            }
        }
    }

    private void writeRecords(Transaction transaction) {
        transaction.write(
                "insert into club_record (club, version, command_id, hash, recorded_at, bytes) select * from unnest(?, ?, ?, ?, ?, ?)",
                Column.of("uuid", records, record -> record.envelope().stream()),
                Column.of("int8", records, record -> record.envelope().version()),
                Column.of(
                        "text", records, record -> record.envelope().commandId().text()),
                Column.of("text", records, Accepted::hash),
                Column.of("timestamptz", records, record -> record.envelope().at()),
                Column.ofBytes(records, Accepted::bytes));
        transaction.write(
                "insert into chapter (subject, club, version) select * from unnest(?, ?, ?)",
                Column.of("uuid", chapters, Chapter::subject),
                Column.of("uuid", chapters, Chapter::club),
                Column.of("int8", chapters, Chapter::version));
    }

    private void writeListings(Transaction transaction) {
        transaction.write(
                "insert into listing (id, club, version, kind, subject) select * from unnest(?, ?, ?, ?, ?)",
                Column.of("uuid", listings, Listing::id),
                Column.of("uuid", listings, Listing::club),
                Column.of("int8", listings, Listing::version),
                Column.of("text", listings, listing -> listing.kind.keyword()),
                Column.of("uuid", listings, Listing::subject));
    }
}
