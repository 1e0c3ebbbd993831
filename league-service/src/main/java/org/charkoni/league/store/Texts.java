package org.charkoni.league.store;

import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.charkoni.contracts.id.TextId;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Sieve;
import org.charkoni.contracts.log.Topic;

/** The personal topic in the database. */
@Singleton
public class Texts extends DatabaseProjection {
    private final Sieve sieve;

    Texts(Sieve sieve) {
        this.sieve = sieve;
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
