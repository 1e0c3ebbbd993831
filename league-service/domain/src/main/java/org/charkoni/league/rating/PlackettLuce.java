package org.charkoni.league.rating;

import java.util.Comparator;
import java.util.List;

/**
 * OpenSkill's Plackett-Luce model (Weng and Lin, 2011).
 *
 * @param beta how much one game's performance varies
 * @param tau the uncertainty added before each game, which keeps ratings able to move
 * @param kappa the least share of a variance that one game may leave
 */
record PlackettLuce(double beta, double tau, double kappa) {
    static final PlackettLuce STANDARD = new PlackettLuce(25.0 / 6, 25.0 / 300, 0.0001);

    /** One side of a game. A lower place is better, and equal places are a tie. */
    record Team(List<Rating> players, int place) {}

    private record Strength(int place, double mu, double variance) {}

    /** Sums are taken in this order, so that not even the last bit depends on who had which seat. */
    private static final Comparator<Strength> BEST_FIRST = Comparator.comparingInt(Strength::place)
            .thenComparingDouble(Strength::mu)
            .thenComparingDouble(Strength::variance);

    /** The ratings after the game, in the order given. */
    List<List<Rating>> rate(List<Team> teams) {
        List<Strength> field =
                teams.stream().map(this::strength).sorted(BEST_FIRST).toList();
        double c = Math.sqrt(field.stream()
                .mapToDouble(team -> team.variance() + beta * beta)
                .sum());
        return teams.stream().map(team -> rate(team, field, c)).toList();
    }

    private List<Rating> rate(Team team, List<Strength> field, double c) {
        Strength own = strength(team);
        double omega = 1.0 / tiedWith(own, field);
        double delta = 0;
        for (Strength other : field) {
            if (other.place() <= own.place()) {
                double chance = weight(own, c) / weightFrom(other.place(), field, c);
                long tied = tiedWith(other, field);
                omega -= chance / tied;
                delta += chance * (1 - chance) / tied;
            }
        }
        double gain = omega / c;
        double shrinkage = delta * Math.sqrt(own.variance()) / (c * c * c);
        return team.players().stream()
                .map(player -> {
                    double v = variance(player);
                    return new Rating(player.mu() + v * gain, Math.sqrt(v * Math.max(1 - v * shrinkage, kappa)));
                })
                .toList();
    }

    private Strength strength(Team team) {
        double mu = 0;
        double variance = 0;
        for (Rating player : team.players()) {
            mu += player.mu();
            variance += variance(player);
        }
        return new Strength(team.place(), mu, variance);
    }

    private double variance(Rating player) {
        return player.sigma() * player.sigma() + tau * tau;
    }

    private static long tiedWith(Strength team, List<Strength> field) {
        return field.stream().filter(other -> other.place() == team.place()).count();
    }

    /** Of all the teams that took this place or a worse one. */
    private static double weightFrom(int place, List<Strength> field, double c) {
        return field.stream()
                .filter(team -> team.place() >= place)
                .mapToDouble(team -> weight(team, c))
                .sum();
    }

    /** {@link StrictMath} gives every machine the same bits. */
    private static double weight(Strength team, double c) {
        return StrictMath.exp(team.mu() / c);
    }
}
