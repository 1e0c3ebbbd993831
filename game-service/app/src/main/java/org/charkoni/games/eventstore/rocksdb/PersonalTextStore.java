package org.charkoni.games.eventstore.rocksdb;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;
import org.charkoni.contracts.id.TextId;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.Checkpoint;
import org.charkoni.contracts.log.Projection;
import org.charkoni.contracts.log.RecordAcceptor;
import org.charkoni.contracts.log.Topic;
import org.jspecify.annotations.Nullable;

/** The personal topic: players' names and rulings' reasons. */
@Singleton
public class PersonalTextStore implements Projection {
    private final RocksStore store;
    private final RecordAcceptor acceptor;

    PersonalTextStore(RocksStore store, RecordAcceptor acceptor) {
        this.store = store;
        this.acceptor = acceptor;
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
        StoreBatch changes = new StoreBatch();
        Map<TextId, Optional<String>> texts = acceptor.texts(batch);
        texts.forEach((id, words) -> {
            if (words.isPresent() && !isErased(id)) {
                changes.put(wordsOf(id), words.get().getBytes(UTF_8));
            } else {
                changes.delete(wordsOf(id));
            }
        });
        store.save(batch, changes);
        if (texts.containsValue(Optional.empty())) {
            store.purge(KeyPrefix.TEXT);
        }
    }

    /** Null for a text that is null, erased or not yet read. */
    public @Nullable String words(@Nullable TextId id) {
        return id == null || isErased(id)
                ? null
                : store.get(wordsOf(id)).map(words -> new String(words, UTF_8)).orElse(null);
    }

    /** An erasure holds whether the text has been read yet or not, and before its tombstone is written. */
    public static void erase(TextId id, StoreBatch changes) {
        changes.delete(wordsOf(id));
        changes.put(KeyPrefix.ERASED_TEXT.key().and(id.value()), new byte[0]);
    }

    private boolean isErased(TextId id) {
        return store.get(KeyPrefix.ERASED_TEXT.key().and(id.value())).isPresent();
    }

    private static StoreKey wordsOf(TextId id) {
        return KeyPrefix.TEXT.key().and(id.value());
    }
}
