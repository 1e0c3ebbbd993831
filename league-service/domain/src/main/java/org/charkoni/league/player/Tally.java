package org.charkoni.league.player;

/**
 * What a seat did in a game, or a player in many.
 *
 * @param captures in pieces, so that twins are two
 */
public record Tally(int throwsMade, int captures, int piecesLost) {
    public static final Tally NONE = new Tally(0, 0, 0);

    public Tally plus(Tally more) {
        return new Tally(throwsMade + more.throwsMade, captures + more.captures, piecesLost + more.piecesLost);
    }
}
