package org.charkoni.league.store;

import com.github.benmanes.caffeine.cache.Cache;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.charkoni.contracts.id.TextId;
import org.charkoni.contracts.log.Batch;
import org.charkoni.contracts.log.RecordAcceptor;
import org.charkoni.contracts.log.Topic;

/** The personal topic in the database. */
@Singleton
public class PersonalTextProjection extends DatabaseProjection {
    private static final String AMONG = "select id, words from personal_text where id = any(?)";

    /** A text with no words has been erased. */
    private static final String STORE = """
            with latest (id, words) as (select * from unnest(?, ?)),
                erased as (delete from personal_text where id = any(array(select id from latest where words is null)))
            insert into personal_text select * from latest where words is not null
            on conflict (id) do update set words = excluded.words
            """;

    private static final int OVERHEAD_BYTES = 160;

    private final RecordAcceptor acceptor;

    private final Cache<TextId, String> recent = HeapShares.TEXTS.cache(words -> OVERHEAD_BYTES + 2 * words.length());

    /** Words that were read before a batch was committed may have been erased by it, and are not kept. */
    private volatile Object latestBatch = new Object();

    PersonalTextProjection(Database database, RecordAcceptor acceptor) {
        super(database);
        this.acceptor = acceptor;
    }

    @Override
    public Topic topic() {
        return Topic.PERSONAL;
    }

    /** A text that was erased is left out. */
    public Map<TextId, String> of(Collection<TextId> ids) {
        Map<TextId, String> words = new HashMap<>(recent.getAllPresent(ids));
        List<TextId> missing = ids.stream().filter(id -> !words.containsKey(id)).toList();
        if (!missing.isEmpty()) {
            Object batchBefore = latestBatch;
            Map<TextId, String> read = read(missing);
            keep(read, batchBefore);
            words.putAll(read);
        }
        return words;
    }

    /** What {@link #of} gives after this call holds for as long as this returns the same object. */
    public Object edition() {
        return latestBatch;
    }

    /** Takes erased texts out of the table's file too. */
    public void scrub() {
        database.rewrite("personal_text");
    }

    @Override
    Consumer<Batch> prepare(Batch batch, Transaction transaction) {
        return fresh -> write(fresh, transaction);
    }

    private void write(Batch fresh, Transaction transaction) {
        Set<Map.Entry<TextId, Optional<String>>> latest = acceptor.texts(fresh).entrySet();
        transaction.write(
                STORE,
                Column.of("uuid", latest, text -> text.getKey().value()),
                Column.of("text", latest, text -> text.getValue().orElse(null)));
    }

    @Override
    synchronized void committed(Batch batch) {
        batch.streams().forEach(id -> recent.invalidate(new TextId(id)));
        // Last, so that whoever sees the new edition cannot find the old words.
        latestBatch = new Object();
    }

    private synchronized void keep(Map<TextId, String> words, Object batchBefore) {
        if (batchBefore.equals(latestBatch)) {
            recent.putAll(words);
        }
    }

    private Map<TextId, String> read(List<TextId> ids) {
        return database
                .read(
                        AMONG,
                        row -> Map.entry(new TextId(row.getObject(1, UUID.class)), row.getString(2)),
                        Column.of("uuid", ids, TextId::value))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
