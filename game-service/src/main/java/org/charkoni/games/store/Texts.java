package org.charkoni.games.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;
import org.charkoni.contracts.id.TextId;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Checkpoint;
import org.charkoni.contracts.log.Projection;
import org.charkoni.contracts.log.Sieve;
import org.charkoni.contracts.log.Topic;
import org.charkoni.games.store.Key.Shelf;
import org.jspecify.annotations.Nullable;

/** The personal topic: players' names and rulings' reasons. */
@Singleton
public class Texts implements Projection {
    private final Store store;
    private final Sieve sieve;

    Texts(Store store, Sieve sieve) {
        this.store = store;
        this.sieve = sieve;
    }

    @Override
    public Topic topic() {
        return Topic.PERSONAL;
    }

    @Override
    public Map<Integer, Checkpoint> checkpoints() {
        return store.checkpoints(Topic.PERSONAL);
    }

    @Override
    public void apply(Batch batch) {
        Changes changes = new Changes();
        Map<TextId, Optional<String>> texts = sieve.texts(batch);
        texts.forEach((id, words) -> {
            if (words.isPresent() && !isErased(id)) {
                changes.put(wordsOf(id), words.get().getBytes(UTF_8));
            } else {
                changes.delete(wordsOf(id));
            }
        });
        store.save(batch, changes);
        if (texts.containsValue(Optional.empty())) {
            store.purge(Shelf.TEXT);
        }
    }

    /** Null for a text that is null, erased or not yet read. */
    public @Nullable String words(@Nullable TextId id) {
        return id == null || isErased(id)
                ? null
                : store.get(wordsOf(id)).map(words -> new String(words, UTF_8)).orElse(null);
    }

    /** An erasure holds whether the text has been read yet or not, and before its tombstone is written. */
    public static void erase(TextId id, Changes changes) {
        changes.delete(wordsOf(id));
        changes.put(Shelf.ERASED_TEXT.key().and(id.value()), new byte[0]);
    }

    private boolean isErased(TextId id) {
        return store.get(Shelf.ERASED_TEXT.key().and(id.value())).isPresent();
    }

    private static Key wordsOf(TextId id) {
        return Shelf.TEXT.key().and(id.value());
    }
}
