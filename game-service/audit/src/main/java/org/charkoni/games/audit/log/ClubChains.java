package org.charkoni.games.audit.log;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.charkoni.contracts.id.Hash;
import org.charkoni.contracts.league.LeagueEvent;
import org.charkoni.contracts.log.Codec;
import org.charkoni.contracts.log.Envelope;
import org.charkoni.contracts.log.Head;
import org.charkoni.contracts.log.RecordTooNew;
import org.charkoni.games.audit.replay.Fault;

/** Checks each club's hash chain. It passes on the records that continue a chain, and notes where one breaks. */
public final class ClubChains implements LogReader.Visitor {

    private final Consumer<Envelope<LeagueEvent>> accepted;
    private final Map<UUID, Head> heads = new HashMap<>();
    private final Map<UUID, Fault> breaches = new LinkedHashMap<>();

    public ClubChains(Consumer<Envelope<LeagueEvent>> accepted) {
        this.accepted = accepted;
    }

    @Override
    public void visit(UUID club, byte[] bytes) {
        Head head = heads.getOrDefault(club, Head.EMPTY);
        Envelope<LeagueEvent> record;
        try {
            record = Codec.LEAGUE.decode(bytes).orElse(null);
        } catch (RecordTooNew e) {
            breach(Fault.Code.TOO_NEW, club, head, "can be read only by a later release of Charkoni");
            return;
        }
        if (record == null || !record.stream().equals(club)) {
            return;
        }
        if (head.accepts(record)) {
            heads.put(club, new Head(record.version(), Hash.of(bytes), record.at()));
            breaches.remove(club);
            accepted.accept(record);
        } else if (head.isGapBefore(record)) {
            breach(Fault.Code.OUT_OF_ORDER, club, head, "is missing");
        } else if (record.version() > head.version()) {
            breach(
                    Fault.Code.CHANGED,
                    club,
                    head,
                    "does not cite the hash of the one before, so one of them was changed");
        }
    }

    /** A stray record that the right one has followed is no breach: every reader skips it. */
    public Map<UUID, Fault> breaches() {
        return breaches;
    }

    private void breach(Fault.Code code, UUID club, Head head, String predicate) {
        breaches.putIfAbsent(club, code.at(head.version() + 1, predicate + "."));
    }
}
