package org.charkoni.games.eventstore.rocksdb;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.log.Accepted;
import org.charkoni.contracts.log.Codec;
import org.charkoni.contracts.log.Head;

/** How a game lies in the store: a mark, its records in chunks, and its commands' fingerprints in pages. */
final class GameKeyLayout {
    /** Only a full page of fingerprints is stored, so that a live record is one entry. The rest are read from their records. */
    private static final int VERSIONS_PER_PAGE = 64;

    private final RocksStore store;

    GameKeyLayout(RocksStore store) {
        this.store = store;
    }

    /** @param index the game's, after these consecutive records */
    static void put(UUID game, List<Accepted<GameEvent>> records, StreamIndex index, StoreBatch changes) {
        if (records.get(0).envelope().version() == 1) {
            changes.put(markOf(game), new byte[0]);
        }
        putChunks(game, records, changes);
        putFilledPages(game, index, records.size(), changes);
    }

    void read(UUID game, long first, long last, Consumer<StoredRecord> reader) {
        StoreKey chunks = chunksOf(game);
        // Live play ends a chunk with each record, and a lookup is spared the files that a scan must open.
        Optional<byte[]> endingThere = first == last ? store.get(chunks.and(last)) : Optional.empty();
        if (endingThere.isPresent()) {
            RecordChunk.unpack(endingThere.get(), first, last, reader);
            return;
        }
        store.scan(chunks, chunks.and(first), (key, chunk) -> {
            RecordChunk.unpack(chunk, first, last, reader);
            return key.lastNumber() < last;
        });
    }

    Head head(UUID game) {
        return store.get(markOf(game))
                .flatMap(mark -> store.last(chunksOf(game)))
                .map(RecordChunk::last)
                .map(last -> new Head(
                        last.version(),
                        last.hash(),
                        Codec.GAMES.decodeAccepted(last.bytes()).at()))
                .orElse(Head.EMPTY);
    }

    StreamIndex index(UUID game) {
        Head head = head(game);
        IntBuffer fingerprints = IntBuffer.allocate((int) head.version());
        for (int page = 0; page < head.version() / VERSIONS_PER_PAGE; page++) {
            fingerprints.put(
                    ByteBuffer.wrap(store.get(pageOf(game, page)).orElseThrow()).asIntBuffer());
        }
        if (fingerprints.hasRemaining()) {
            read(
                    game,
                    fingerprints.position() + 1L,
                    head.version(),
                    record -> fingerprints.put(StreamIndex.fingerprint(
                            Codec.GAMES.decodeAccepted(record.bytes()).commandId())));
        }
        return new StreamIndex(head, fingerprints.array(), null);
    }

    private static void putChunks(UUID game, List<Accepted<GameEvent>> records, StoreBatch changes) {
        for (int from = 0; from < records.size(); from += RecordChunk.MAX_RECORDS) {
            List<Accepted<GameEvent>> chunk =
                    records.subList(from, Math.min(from + RecordChunk.MAX_RECORDS, records.size()));
            changes.put(chunksOf(game).and(lastVersion(chunk)), RecordChunk.pack(chunk));
        }
    }

    private static void putFilledPages(UUID game, StreamIndex index, int freshVersions, StoreBatch changes) {
        int versions = (int) index.head().version();
        for (int page = (versions - freshVersions) / VERSIONS_PER_PAGE; page < versions / VERSIONS_PER_PAGE; page++) {
            ByteBuffer bytes = ByteBuffer.allocate(VERSIONS_PER_PAGE * Integer.BYTES);
            bytes.asIntBuffer().put(index.fingerprints(page * VERSIONS_PER_PAGE, (page + 1) * VERSIONS_PER_PAGE));
            changes.put(pageOf(game, page), bytes.array());
        }
    }

    /** Every game has one. Bloom filters answer for a game that has none, where a seek would read from every file. */
    private static StoreKey markOf(UUID game) {
        return KeyPrefix.GAME.key().and(game);
    }

    private static StoreKey pageOf(UUID game, int page) {
        return KeyPrefix.GAME_COMMANDS.key().and(game).and(page);
    }

    private static long lastVersion(List<Accepted<GameEvent>> records) {
        return records.get(records.size() - 1).envelope().version();
    }

    /** Each is filed under its last version, so that seeking a version finds the chunk that has it. */
    private static StoreKey chunksOf(UUID game) {
        return KeyPrefix.GAME_CHUNK.key().and(game);
    }
}
