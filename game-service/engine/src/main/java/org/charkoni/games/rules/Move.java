package org.charkoni.games.rules;

import java.util.Collections;
import java.util.List;
import org.charkoni.contracts.game.GameEvent.Moved.Manner;
import org.charkoni.contracts.game.Part;
import org.charkoni.contracts.variant.Seat;
import org.charkoni.games.rules.Hand.Share;
import org.jspecify.annotations.Nullable;

/**
 * Some of a hand's values, spent on so many of one seat's pieces.
 *
 * @param split the parts, ascending, if the pieces go each their own way; {@code from} and {@code to} are the first's
 */
public record Move(
        Seat owner,
        Share share,
        int pieces,
        int from,
        int to,
        @Nullable List<Part> split,
        Manner manner) {
    static Move single(Seat owner, Share share, int from, int to) {
        return together(owner, share, 1, from, to, Manner.PLAIN);
    }

    static Move entry(Seat owner, Share share) {
        return together(owner, share, 1, 0, 1, Manner.ENTRY);
    }

    static Move together(Seat owner, Share share, int pieces, int from, int to, Manner manner) {
        return new Move(owner, share, pieces, from, to, null, manner);
    }

    static Move shared(Seat owner, Share share, List<Part> parts) {
        Part first = parts.get(0);
        List<Part> split = parts.size() == 1 ? null : List.copyOf(parts);
        return new Move(owner, share, parts.size(), first.from(), first.to(), split, Manner.PLAIN);
    }

    public List<Integer> using() {
        return share.using();
    }

    /** One for each piece, ascending. */
    public List<Part> parts() {
        if (split != null) {
            return split;
        }
        Part part = new Part(from, to);
        return pieces == 1 ? List.of(part) : List.copyOf(Collections.nCopies(pieces, part));
    }

    boolean hasParts(List<Part> parts) {
        if (parts.size() != pieces) {
            return false;
        }
        for (int i = 0; i < pieces; i++) {
            Part part = parts.get(i);
            if (split == null ? part.from() != from || part.to() != to : !part.equals(split.get(i))) {
                return false;
            }
        }
        return true;
    }
}
