package org.charkoni.games.rules;

import java.util.Collections;
import java.util.List;
import org.charkoni.contracts.game.GameEvent.Moved.Manner;
import org.charkoni.contracts.game.Part;
import org.charkoni.contracts.variant.Seat;
import org.charkoni.games.rules.Hand.Share;

/** Some of a hand's values, spent on one seat's pieces. The parts are in ascending order. */
public record Move(Seat owner, Share share, List<Part> parts, Manner manner) {
    static Move single(Seat owner, Share share, int from, int to) {
        return new Move(owner, share, List.of(new Part(from, to)), Manner.PLAIN);
    }

    static Move entry(Seat owner, Share share) {
        return new Move(owner, share, List.of(new Part(0, 1)), Manner.ENTRY);
    }

    static Move together(Seat owner, Share share, int pieces, int from, int to, Manner manner) {
        return new Move(owner, share, Collections.nCopies(pieces, new Part(from, to)), manner);
    }

    public List<Integer> using() {
        return share.using();
    }

    int pieces() {
        return parts.size();
    }

    int from() {
        return parts.get(0).from();
    }

    int to() {
        return parts.get(0).to();
    }
}
