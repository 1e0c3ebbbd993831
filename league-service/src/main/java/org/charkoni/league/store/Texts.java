package org.charkoni.league.store;

import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.sql.DataSource;
import org.charkoni.contracts.id.TextId;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Sieve;
import org.charkoni.contracts.log.Topic;

/** The personal topic in the database. */
@Singleton
public class Texts extends DatabaseProjection {
    private final Sieve sieve;
    private final DataSource database;

    Texts(Sieve sieve, DataSource database) {
        this.sieve = sieve;
        this.database = database;
    }

    @Override
    public Topic topic() {
        return Topic.PERSONAL;
    }

    /** A text that was erased is left out. */
    @Transactional
    public Map<TextId, String> of(Collection<TextId> ids) {
        return ids.isEmpty()
                ? Map.of()
                : TextRow.among(ids).stream().collect(Collectors.toMap(row -> new TextId(row.id), row -> row.words));
    }

    /** A deleted row stays in the table's file until that is rewritten. Gives up rather than queue behind a backup. */
    public void scrub() {
        try (Connection connection = database.getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("set lock_timeout = '1s'");
            try {
                statement.execute("vacuum full personal_text");
            } finally {
                statement.execute("reset lock_timeout");
            }
        } catch (SQLException e) {
            throw new IllegalStateException("The table of names could not be rewritten: " + e.getMessage(), e);
        }
    }

    @Override
    void write(Batch fresh) {
        Map<TextId, Optional<String>> latest = sieve.texts(fresh);
        for (TextRow stored : TextRow.among(latest.keySet())) {
            Objects.requireNonNull(latest.remove(new TextId(stored.id)))
                    .ifPresentOrElse(words -> stored.words = words, stored::delete);
        }
        latest.forEach((id, words) -> words.ifPresent(text -> new TextRow(id.value(), text).persist()));
    }
}
