package org.charkoni.games.store;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.function.LongPredicate;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.log.Accepted;
import org.charkoni.contracts.log.CommandId;
import org.charkoni.contracts.log.Head;
import org.charkoni.games.store.Key.Shelf;
import org.jspecify.annotations.Nullable;

/**
 * What a writer must know of a game's records: the head, and a fingerprint of each version's command. The store keeps
 * the fingerprints in pages.
 */
final class Tip {
    private static final int VERSIONS_PER_PAGE = 128;
    private static final int OVERHEAD_BYTES = 400;

    private final Head head;
    private final int[] fingerprints;

    /** The head's command, if it is known without reading its record. */
    private final @Nullable CommandId latest;

    private Tip(Head head, int[] fingerprints, @Nullable CommandId latest) {
        this.head = head;
        this.fingerprints = fingerprints;
        this.latest = latest;
    }

    static Head readHead(Store store, UUID game) {
        return store.head(headKey(game));
    }

    static Tip read(Store store, UUID game) {
        Head head = readHead(store, game);
        int[] fingerprints = new int[(int) head.version()];
        for (int first = 0; first < fingerprints.length; first += VERSIONS_PER_PAGE) {
            ByteBuffer.wrap(store.get(pageKey(game, first)).orElseThrow())
                    .asIntBuffer()
                    .get(fingerprints, first, Math.min(VERSIONS_PER_PAGE, fingerprints.length - first));
        }
        return new Tip(head, fingerprints, null);
    }

    Head head() {
        return head;
    }

    /** The tip after the game's next records. What the store needs to read it again is added to the changes. */
    Tip after(List<Accepted<GameEvent>> records, Changes changes) {
        int known = fingerprints.length;
        int[] all = Arrays.copyOf(fingerprints, known + records.size());
        for (int i = 0; i < records.size(); i++) {
            all[known + i] = fingerprint(records.get(i).envelope().commandId());
        }
        Accepted<GameEvent> last = records.get(records.size() - 1);
        UUID game = last.envelope().stream();
        for (int first = known - known % VERSIONS_PER_PAGE; first < all.length; first += VERSIONS_PER_PAGE) {
            int versions = Math.min(VERSIONS_PER_PAGE, all.length - first);
            ByteBuffer page = ByteBuffer.allocate(versions * Integer.BYTES);
            page.asIntBuffer().put(all, first, versions);
            changes.put(pageKey(game, first), page.array());
        }
        changes.put(headKey(game), last.head());
        return new Tip(last.head(), all, last.envelope().commandId());
    }

    /** @param madeIt tells the command's version from one whose command only has the same fingerprint */
    OptionalLong versionOf(CommandId command, LongPredicate madeIt) {
        if (command.equals(latest)) {
            return OptionalLong.of(head.version());
        }
        int wanted = fingerprint(command);
        for (int version = fingerprints.length; version > 0; version--) {
            if (fingerprints[version - 1] == wanted && madeIt.test(version)) {
                return OptionalLong.of(version);
            }
        }
        return OptionalLong.empty();
    }

    int estimatedBytes() {
        return OVERHEAD_BYTES + fingerprints.length * Integer.BYTES;
    }

    /** Java specifies a string's hash, so it can be stored. */
    private static int fingerprint(CommandId command) {
        return command.text().hashCode();
    }

    private static Key headKey(UUID game) {
        return Shelf.GAME_HEAD.key().and(game);
    }

    private static Key pageKey(UUID game, int firstIndex) {
        return Shelf.GAME_COMMANDS.key().and(game).and(firstIndex / VERSIONS_PER_PAGE);
    }
}
