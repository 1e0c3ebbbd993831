package org.charkoni.league.rating;

/**
 * What is believed of one player's strength.
 *
 * @param mu the best guess
 * @param sigma how far off that may be
 */
public record Rating(double mu, double sigma) {
    public static final Rating NEW = new Rating(25, 25.0 / 3);

    /** A strength that the player almost surely has, so that one lucky game tops no list. A new player's is 0. */
    public double ordinal() {
        return mu - 3 * sigma;
    }
}
