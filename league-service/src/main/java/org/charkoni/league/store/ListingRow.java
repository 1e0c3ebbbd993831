package org.charkoni.league.store;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.util.UUID;
import org.hibernate.annotations.Immutable;

/** Where an id was first used. The version is in the key so that no record, however odd, can make an insert fail. */
@Entity
@Immutable
@Table(name = "listing")
class ListingRow extends PanacheEntityBase {
    @Embeddable
    record Key(UUID id, UUID club, long version) {}

    @EmbeddedId
    Key key;

    String kind;
    UUID subject;
}
