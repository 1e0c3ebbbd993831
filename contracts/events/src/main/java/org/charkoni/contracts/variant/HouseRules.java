package org.charkoni.contracts.variant;

import static org.charkoni.contracts.refusal.Refusal.Kind.AGAINST_THE_RULES;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.charkoni.contracts.refusal.Refused;

/** A variant with a club's options: what a tournament knows of its game before anyone is seated. */
public record HouseRules(Variant variant, Options options, Board board, ThrowTable throwTable) {
    public HouseRules {
        if (options.numbers("start").size() > options.count("pieces")) {
            throw new BadOption(
                            "start",
                            "places %d pieces, and \"pieces\" is only %d. Give a shorter start"
                                    .formatted(options.numbers("start").size(), options.count("pieces")))
                    .raised();
        }
        throwTable = withOwnValues(throwTable, options);
    }

    public Family family() {
        return variant.family();
    }

    /** Whether four seats make two sides, south with north and east with west. */
    public boolean partnership() {
        return family().alwaysInPartnership() || options.flag("partners");
    }

    /** The numbers of seats that a game can start with, ascending. Raises the reason if there is none. */
    public List<Integer> seatCounts() {
        List<Integer> counts = new ArrayList<>();
        List<Refused> reasons = new ArrayList<>();
        for (int count : variant.seats()) {
            try {
                counts.add(ruleset(seatsFor(count)).seats().size());
            } catch (Refused refused) {
                reasons.add(refused);
            }
        }
        if (counts.isEmpty()) {
            throw reasons.get(reasons.size() - 1);
        }
        return List.copyOf(counts);
    }

    /** The seats of the fullest table that a game can start with. */
    public List<Seat> mostSeats() {
        return seatsFor(Collections.max(seatCounts()));
    }

    /** That many seats, all with routes, in the order south, east, north, west. Two face each other if they can. */
    public List<Seat> seatsFor(int count) {
        List<Seat> routed =
                Stream.of(Seat.values()).filter(board.routes()::containsKey).toList();
        if (count > routed.size()) {
            throw new BadOption("board", "has routes for only %d seats".formatted(routed.size())).raised();
        }
        for (Seat seat : routed) {
            if (count == 2 && routed.contains(seat.opposite())) {
                return List.of(seat, seat.opposite());
            }
        }
        return routed.subList(0, count);
    }

    /** The rules of a game that starts as usual at these seats. */
    public Ruleset ruleset(List<Seat> seats) {
        Ruleset ruleset = seating(seats);
        Setup.USUAL.completedFor(ruleset);
        return ruleset;
    }

    /** The rules at these seats, for a game whose position is checked apart, by {@link Setup#completedFor}. */
    public Ruleset seating(List<Seat> seats) {
        if (Set.copyOf(seats).size() < seats.size()) {
            throw badSeats("\"seats\" names a seat twice.");
        }
        if (!variant.seats().contains(seats.size())) {
            String counts = variant.seats().stream().map(String::valueOf).collect(Collectors.joining(" or "));
            throw badSeats("\"seats\" has %d, and %s is played with %s.".formatted(seats.size(), variant.id(), counts));
        }
        for (Seat seat : seats) {
            if (board.route(seat).isEmpty()) {
                throw badSeats("\"seats\" names %s, which has no route on this board.".formatted(seat.keyword()));
            }
        }
        if (partnership() && seats.size() != Seat.values().length) {
            throw new BadOption("partners", "needs four seats").raised();
        }
        List<Seat> inOrder =
                family().orderOfPlay().stream().filter(seats::contains).toList();
        return new Ruleset(variant.id(), family(), inOrder, partnership(), options, throwTable, board);
    }

    private static Refused badSeats(String detail) {
        return AGAINST_THE_RULES.because("bad-seats", detail).raised();
    }

    private static ThrowTable withOwnValues(ThrowTable table, Options options) {
        List<Integer> graces = ownValues("againOn", options, table, table.graces());
        if (graces.containsAll(table.values())) {
            throw new BadOption("againOn", "lists every value, so a turn would never end").raised();
        }
        List<Integer> entries = ownValues("enterOn", options, table, table.entryValues());
        if (entries.isEmpty()) {
            throw new BadOption("enterOn", "is empty, so no piece could enter").raised();
        }
        return new ThrowTable(table.id(), table.kind(), table.count(), table.values(), graces, entries);
    }

    private static List<Integer> ownValues(String name, Options options, ThrowTable table, List<Integer> usual) {
        for (int value : options.numbers(name)) {
            if (!table.values().contains(value)) {
                throw new BadOption(name, "lists %d, which %s cannot give".formatted(value, table.id())).raised();
            }
        }
        return options.has(name)
                ? options.numbers(name).stream().distinct().sorted().toList()
                : usual;
    }
}
