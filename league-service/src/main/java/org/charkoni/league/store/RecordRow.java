package org.charkoni.league.store;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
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
}
