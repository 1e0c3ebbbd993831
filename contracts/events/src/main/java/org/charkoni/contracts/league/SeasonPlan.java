package org.charkoni.contracts.league;

import java.time.LocalDate;
import java.util.List;
import org.charkoni.contracts.id.PlayerId;

/**
 * A season as the organiser means it to be played.
 *
 * @param setup of every division, under the season's name
 * @param upAndDown how many entries change places between each division and the next
 * @param dates of the first rounds; each later one follows the last by {@code daysBetweenRounds}
 * @param divisions the highest first
 */
public record SeasonPlan(
        Setup setup, int upAndDown, List<LocalDate> dates, int daysBetweenRounds, List<Division> divisions) {
    /**
     * One division's field.
     *
     * @param entries each a person or a pair, best seed first
     * @param dates if there are any, they replace the season's
     */
    public record Division(String name, List<List<PlayerId>> entries, List<LocalDate> dates) {}

    public SeasonPlan with(List<Division> others) {
        return new SeasonPlan(setup, upAndDown, dates, daysBetweenRounds, others);
    }
}
