package org.charkoni.contracts.league;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonSubTypes.Type;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** How a tournament's rounds are paired. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @Type(name = "round-robin", value = Format.RoundRobin.class),
    @Type(name = "swiss", value = Format.Swiss.class),
    @Type(name = "rotation", value = Format.Rotation.class),
    @Type(name = "knockout", value = Format.Knockout.class),
    @Type(name = "double-knockout", value = Format.DoubleKnockout.class),
    @Type(name = "manual", value = Format.Manual.class)
})
public sealed interface Format {
    /** Everybody meets everybody once in each cycle. */
    record RoundRobin(int cycles) implements Format {}

    /** Entries meet others on close scores. */
    record Swiss(int rounds) implements Format {}

    /** Everybody meets everybody as evenly as the rounds allow, whatever the results. */
    record Rotation(int rounds) implements Format {}

    /**
     * One lost match and an entry is out.
     *
     * @param bestOf the most games in a match; each game is a round of its own
     * @param advance how many go through from each table
     */
    record Knockout(boolean thirdPlace, int bestOf, int advance) implements Format {}

    /** Two lost matches and an entry is out. */
    record DoubleKnockout(int bestOf) implements Format {}

    /** The organiser makes every round. */
    record Manual() implements Format {}
}
