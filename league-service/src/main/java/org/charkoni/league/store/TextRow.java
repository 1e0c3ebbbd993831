package org.charkoni.league.store;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.charkoni.contracts.id.TextId;

/** A name or a free text. */
@Entity
@Table(name = "personal_text")
class TextRow extends PanacheEntityBase {
    @Id
    UUID id;

    String words;

    TextRow() {}

    TextRow(UUID id, String words) {
        this.id = id;
        this.words = words;
    }

    /** One array parameter, since a list of them is limited in length. */
    static List<TextRow> among(Collection<TextId> ids) {
        return getSession()
                .createNativeQuery("select * from personal_text where id = any(?1)", TextRow.class)
                .setParameter(1, ids.stream().map(TextId::value).toArray(UUID[]::new))
                .list();
    }
}
