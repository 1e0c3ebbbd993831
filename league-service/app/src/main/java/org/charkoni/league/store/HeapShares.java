package org.charkoni.league.store;

import static org.charkoni.http.limits.HeapShare.percent;

import org.charkoni.http.limits.HeapShare;

/** Every sizeable cache of the league, in one place so that they can be added up. They come to 40%. */
public final class HeapShares {
    public static final HeapShare ANNALS = percent(6);
    public static final HeapShare RANKINGS = percent(2);
    public static final HeapShare STANDINGS = percent(2);
    public static final HeapShare NAMES = percent(1);
    public static final HeapShare CIRCUIT_LEGS = percent(1);

    static final HeapShare TOURNAMENTS = percent(16);
    static final HeapShare CLUBS = percent(3);
    static final HeapShare KEYRINGS = percent(2);
    static final HeapShare SEASONS = percent(0.5);
    static final HeapShare CIRCUITS = percent(0.25);
    static final HeapShare SHORT_NAMES = percent(0.25);

    /** For each of the four kinds of history that are listed. */
    static final HeapShare BEGINNINGS = percent(0.25);

    static final HeapShare TEXTS = percent(2);
    static final HeapShare DIRECTORY = percent(1);
    static final HeapShare FRONTS = percent(1);
    static final HeapShare RUNNING_GAMES = percent(1);

    private HeapShares() {}
}
