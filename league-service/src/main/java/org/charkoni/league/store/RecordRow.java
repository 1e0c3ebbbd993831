package org.charkoni.league.store;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.contracts.log.Accepted;
import org.hibernate.annotations.Immutable;

/** An accepted record of a club's stream. */
@Entity
@Immutable
@Table(name = "club_record")
class RecordRow extends PanacheEntityBase {
    @Embeddable
    record Key(UUID club, long version) {}

    @EmbeddedId
    Key key;

    String commandId;
    String hash;
    Instant recordedAt;
    byte[] bytes;

    RecordRow() {}

    RecordRow(Accepted<LeagueEvent> record) {
        key = new Key(record.envelope().stream(), record.envelope().version());
        commandId = record.envelope().commandId().text();
        hash = record.hash().hex();
        recordedAt = record.envelope().at();
        bytes = record.bytes();
    }
}
