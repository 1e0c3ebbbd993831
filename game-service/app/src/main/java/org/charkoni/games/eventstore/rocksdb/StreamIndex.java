package org.charkoni.games.eventstore.rocksdb;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongPredicate;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.log.Accepted;
import org.charkoni.contracts.log.CommandId;
import org.charkoni.contracts.log.Head;
import org.jspecify.annotations.Nullable;

/** What a writer must know of a game's records: the head, and a fingerprint of each version's command. */
final class StreamIndex {
    static final StreamIndex EMPTY = new StreamIndex(Head.EMPTY, new int[0], null);

    private static final int OVERHEAD_BYTES = 400;
    private static final int SPARE_VERSIONS = 64;

    private final Head head;

    /** Up to the head's version. Later indexes of the game may share the array, and fill what lies beyond. */
    private final int[] fingerprints;

    /** The head's command, if it is known without reading its record. */
    private final @Nullable CommandId latest;

    StreamIndex(Head head, int[] fingerprints, @Nullable CommandId latest) {
        this.head = head;
        this.fingerprints = fingerprints;
        this.latest = latest;
    }

    /** Java specifies a string's hash, so it can be stored. */
    static int fingerprint(CommandId command) {
        return command.text().hashCode();
    }

    Head head() {
        return head;
    }

    /** Of the versions after one, up to and with another. */
    IntBuffer fingerprints(int after, int upTo) {
        return IntBuffer.wrap(fingerprints, after, upTo - after).asReadOnlyBuffer();
    }

    /** For one thread, which keeps only the latest. */
    StreamIndex after(List<Accepted<GameEvent>> records) {
        int known = (int) head.version();
        int needed = known + records.size();
        int[] all = needed <= fingerprints.length ? fingerprints : Arrays.copyOf(fingerprints, needed + SPARE_VERSIONS);
        for (int i = 0; i < records.size(); i++) {
            all[known + i] = fingerprint(records.get(i).envelope().commandId());
        }
        Accepted<GameEvent> last = records.get(records.size() - 1);
        return new StreamIndex(last.head(), all, last.envelope().commandId());
    }

    /** @param madeIt tells the command's version from one whose command only has the same fingerprint */
    OptionalLong versionOf(CommandId command, LongPredicate madeIt) {
        if (command.equals(latest)) {
            return OptionalLong.of(head.version());
        }
        int wanted = fingerprint(command);
        for (int version = (int) head.version(); version > 0; version--) {
            if (fingerprints[version - 1] == wanted && madeIt.test(version)) {
                return OptionalLong.of(version);
            }
        }
        return OptionalLong.empty();
    }

    int estimatedBytes() {
        return OVERHEAD_BYTES + fingerprints.length * Integer.BYTES;
    }
}
