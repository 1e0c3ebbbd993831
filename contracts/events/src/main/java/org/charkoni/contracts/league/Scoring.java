package org.charkoni.contracts.league;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The points that a round can bring.
 *
 * @param places for the first, second … side of a full table
 * @param draw for each side when the whole table ties; without it they get the mean of the places
 * @param bye for a bye that names no points of its own
 */
public record Scoring(List<BigDecimal> places, @Nullable BigDecimal draw, BigDecimal bye) {}
