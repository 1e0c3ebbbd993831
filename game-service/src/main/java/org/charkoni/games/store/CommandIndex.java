package org.charkoni.games.store;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.function.LongPredicate;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.log.Accepted;
import org.charkoni.contracts.log.CommandId;
import org.charkoni.games.store.Key.Shelf;

/** Finds the version that a command made. It keeps a fingerprint of each version's command, many to an entry. */
final class CommandIndex {
    private static final int VERSIONS_PER_PAGE = 128;

    private final Store store;

    CommandIndex(Store store) {
        this.store = store;
    }

    /** The records must be the game's next, and all that the batch has of it. */
    void add(UUID game, List<Accepted<GameEvent>> records, Changes changes) {
        long first = records.get(0).envelope().version();
        long page = pageOf(first);
        ByteBuffer prints =
                ByteBuffer.allocate(VERSIONS_PER_PAGE * Integer.BYTES).put(read(game, page));
        for (Accepted<GameEvent> record : records) {
            if (!prints.hasRemaining()) {
                changes.put(key(game, page++), prints.array().clone());
                prints.clear();
            }
            prints.putInt(fingerprint(record.envelope().commandId()));
        }
        changes.put(key(game, page), Arrays.copyOf(prints.array(), prints.position()));
    }

    /**
     * Looks from the head's page backwards, since a command that is found at all is nearly always the latest.
     *
     * @param madeIt tells the command's version from one whose command only has the same fingerprint
     */
    OptionalLong find(UUID game, long headVersion, CommandId command, LongPredicate madeIt) {
        int wanted = fingerprint(command);
        for (long page = pageOf(headVersion); page >= 0; page--) {
            IntBuffer prints = ByteBuffer.wrap(read(game, page)).asIntBuffer();
            for (int slot = prints.limit() - 1; slot >= 0; slot--) {
                long version = page * VERSIONS_PER_PAGE + slot + 1;
                if (prints.get(slot) == wanted && madeIt.test(version)) {
                    return OptionalLong.of(version);
                }
            }
        }
        return OptionalLong.empty();
    }

    private byte[] read(UUID game, long page) {
        return store.get(key(game, page)).orElseGet(() -> new byte[0]);
    }

    private static long pageOf(long version) {
        return Math.floorDiv(version - 1, VERSIONS_PER_PAGE);
    }

    /** Java specifies a string's hash, so it can be stored. */
    private static int fingerprint(CommandId command) {
        return command.text().hashCode();
    }

    private static Key key(UUID game, long page) {
        return Shelf.GAME_COMMANDS.key().and(game).and(page);
    }
}
