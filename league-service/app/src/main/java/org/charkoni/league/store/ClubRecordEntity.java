package org.charkoni.league.store;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import java.time.Instant;
import java.util.UUID;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.contracts.log.Accepted;
import org.hibernate.annotations.Formula;

/** An accepted record of a club's stream, byte for byte. */
@Entity(name = "ClubRecord")
@IdClass(ClubRecordEntity.Key.class)
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields.
public class ClubRecordEntity {
    public record Key(UUID club, long version) {}

    @Id
    public UUID club;

    @Id
    public long version;

    public String commandId;
    public String hash;
    public Instant recordedAt;
    public byte[] bytes;

    @Formula("octet_length(bytes)")
    public int size;

    static ClubRecordEntity of(Accepted<LeagueEvent> record) {
        ClubRecordEntity row = new ClubRecordEntity();
        row.club = record.envelope().stream();
        row.version = record.envelope().version();
        row.commandId = record.envelope().commandId().text();
        row.hash = record.hash().hex();
        row.recordedAt = record.envelope().at();
        row.bytes = record.bytes();
        return row;
    }
}
