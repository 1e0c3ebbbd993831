package org.charkoni.contracts.game;

import org.charkoni.contracts.variant.Seat;

/**
 * How one seat ended a game.
 *
 * @param place its side's place (1, 2, 2, 4); sides that forfeited come after all others, the first to forfeit last
 * @param piecesHome the seat's own, without its partner's
 */
public record SeatResult(Seat seat, int place, int piecesHome, boolean forfeited) {}
