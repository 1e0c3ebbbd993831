package org.charkoni.league.readmodel;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import io.quarkus.panache.common.Sort;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import javax.sql.DataSource;
import org.charkoni.contracts.id.TextId;

/** The personal topic's texts. */
@ApplicationScoped
@Transactional
public class PersonalTextRepository implements PanacheRepositoryBase<PersonalTextEntity, UUID> {
    private final DataSource connections;

    PersonalTextRepository(DataSource connections) {
        this.connections = connections;
    }

    /** A text that was erased is left out. */
    public Map<TextId, String> words(List<TextId> ids) {
        return stored(ids).stream().collect(Collectors.toMap(row -> new TextId(row.id), row -> row.words));
    }

    /** A text that maps to nothing is erased. */
    public void save(Map<TextId, Optional<String>> texts) {
        Map<TextId, Optional<String>> unsaved = new LinkedHashMap<>(texts);
        for (PersonalTextEntity row : stored(List.copyOf(texts.keySet()))) {
            Objects.requireNonNull(unsaved.remove(new TextId(row.id)))
                    .ifPresentOrElse(row::setWordsAndKeys, () -> delete(row));
        }
        unsaved.forEach((id, text) -> text.ifPresent(words -> {
            PersonalTextEntity row = new PersonalTextEntity();
            row.id = id.value();
            row.setWordsAndKeys(words);
            persist(row);
        }));
    }

    /** Gives up to so many texts the keys that they lack. False once there are none. */
    public boolean fillInKeys(int atMost) {
        List<PersonalTextEntity> rows = find("sortKey is null", Sort.by("id"))
                .withLock(LockModeType.PESSIMISTIC_WRITE)
                .range(0, atMost - 1)
                .list();
        rows.forEach(row -> row.setWordsAndKeys(row.words));
        return !rows.isEmpty();
    }

    /** A deleted row stays in its table's file until that is rewritten, which no transaction may do. */
    @Transactional(Transactional.TxType.NEVER)
    public void rewriteFile() throws SQLException {
        try (Connection connection = connections.getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("vacuum full personal_text");
        }
    }

    private List<PersonalTextEntity> stored(List<TextId> ids) {
        return getSession()
                .findMultiple(
                        PersonalTextEntity.class,
                        ids.stream().map(TextId::value).toList())
                .stream()
                .filter(Objects::nonNull)
                .toList();
    }
}
