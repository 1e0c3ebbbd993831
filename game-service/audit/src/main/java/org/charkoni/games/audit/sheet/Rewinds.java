package org.charkoni.games.audit.sheet;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.charkoni.contracts.game.GameEvent;
import org.charkoni.contracts.log.Envelope;

/** Which of a game's records still stand. A rewind may itself be rewound, which brings back what it took. */
public final class Rewinds {

    private final NavigableMap<Long, Long> targets = new TreeMap<>();

    public void add(Envelope<GameEvent> record) {
        if (record.hasReadableEvents()
                && record.events().get(0) instanceof GameEvent.Rewound rewound
                && rewound.toVersion() < record.version()) {
            targets.put(record.version(), rewound.toVersion());
        }
    }

    /** For each version that has been taken back, the rewind that did it. */
    public Map<Long, Long> takenBack() {
        Map<Long, Long> taken = new HashMap<>();
        for (Map.Entry<Long, Long> rewind = targets.lastEntry();
                rewind != null;
                rewind = targets.floorEntry(rewind.getValue())) {
            for (long version = Math.max(0, rewind.getValue()) + 1; version < rewind.getKey(); version++) {
                taken.put(version, rewind.getKey());
            }
        }
        return taken;
    }
}
