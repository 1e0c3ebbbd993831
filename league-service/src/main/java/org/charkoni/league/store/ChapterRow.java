package org.charkoni.league.store;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.util.UUID;
import org.hibernate.annotations.Immutable;

/** Says that a record belongs to a subject's history, so that the history can be replayed without the others. */
@Entity
@Immutable
@Table(name = "chapter")
class ChapterRow extends PanacheEntityBase {
    @Embeddable
    record Key(UUID subject, UUID club, long version) {}

    @EmbeddedId
    Key key;
}
