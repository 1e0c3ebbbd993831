package org.charkoni.games.board;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.charkoni.contracts.variant.Ruleset;
import org.charkoni.contracts.variant.Seat;
import org.charkoni.contracts.variant.Setup;
import org.jspecify.annotations.Nullable;

/** Draws the yards and the pieces. Each seat has a shape and a letter as well as a colour. */
final class PieceDrawing {
    /** A seat's pieces on one step, of which twins are a stack apart. */
    private record PieceStack(Seat seat, int step, int count, boolean twins) {}

    private final Ruleset ruleset;
    private final BoardLayout layout;
    private final Svg svg;

    PieceDrawing(Ruleset ruleset, BoardLayout layout, Svg svg) {
        this.ruleset = ruleset;
        this.layout = layout;
        this.svg = svg;
    }

    static String letter(Seat seat) {
        return seat.name().substring(0, 1);
    }

    static String outline(Seat seat) {
        return switch (seat) {
            case SOUTH -> "M-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0";
            case EAST -> "M-13-13h26v26h-26z";
            case NORTH -> "M0-18L18 0L0 18L-18 0z";
            case WEST -> "M0-17L16-5L10 14H-10L-16-5z";
        };
    }

    void yard(Seat seat) {
        Spot waiting = layout.of(seat, 0);
        Spot home = layout.of(seat, ruleset.board().home(seat));
        if (layout.isCross()) {
            Spot corner = layout.corner(seat);
            svg.begin("yard " + seat.keyword(), corner, "");
            svg.add("<rect x='-16.5' y='-16.5' width='33' height='33' rx='3'/>");
            svg.add("<text class='seat' y='-12'>%s</text>", seat);
        } else {
            svg.begin("yard " + seat.keyword(), waiting, "");
            svg.add("<rect x='-22' y='-22' width='84' height='58' rx='5'/>");
        }
        svg.end();
        place(seat, waiting, "waiting");
        place(seat, home, "home");
    }

    /** The pieces that may move carry their tags and lie on top. */
    void draw(Setup position, @Nullable MoveChoices offers) {
        Map<Spot, List<PieceStack>> stacks = new LinkedHashMap<>();
        for (Seat seat : ruleset.seats()) {
            for (PieceStack stack : stacks(seat, position)) {
                stacks.computeIfAbsent(layout.of(seat, stack.step()), spot -> new ArrayList<>())
                        .add(stack);
            }
        }
        List<Runnable> onTop = new ArrayList<>();
        stacks.forEach((spot, here) -> {
            for (int i = 0; i < here.size(); i++) {
                PieceStack stack = here.get(i);
                Spot own = spot.share(i, here.size());
                String tag = offers != null && offers.owner() == stack.seat() ? offers.tagOf(stack.step()) : null;
                if (tag == null) {
                    stack(stack, own, null);
                } else {
                    onTop.add(() -> stack(stack, own.sized(Math.max(own.size(), layout.border() * 9 / 4)), tag));
                }
            }
        });
        onTop.forEach(Runnable::run);
    }

    private void place(Seat seat, Spot spot, String caption) {
        svg.begin("place " + seat.keyword(), spot, "");
        svg.add("<path d='%s'/><text y='27'>%s</text>", outline(seat), caption);
        svg.end();
    }

    private static List<PieceStack> stacks(Seat seat, Setup position) {
        List<PieceStack> stacks = new ArrayList<>();
        for (int step : new TreeSet<>(position.piecesOf(seat))) {
            int twinned = 2 * Collections.frequency(position.twinsOf(seat), step);
            int single = Collections.frequency(position.piecesOf(seat), step) - twinned;
            if (single > 0) {
                stacks.add(new PieceStack(seat, step, single, false));
            }
            if (twinned > 0) {
                stacks.add(new PieceStack(seat, step, twinned, true));
            }
        }
        return stacks;
    }

    private void stack(PieceStack stack, Spot spot, @Nullable String tag) {
        Seat seat = stack.seat();
        svg.begin(
                "piece " + seat.keyword() + (stack.twins() ? " twins" : "") + (tag == null ? "" : " movable"),
                spot,
                " data-seat='" + seat.keyword() + "' data-step='" + stack.step() + "'");
        svg.add("<circle class='halo' r='19'/>");
        if (stack.twins()) {
            svg.add("<path transform='translate(-7 -4) scale(.75)' d='%s'/>", outline(seat));
            svg.add("<path transform='translate(5 4) scale(.75)' d='%s'/>", outline(seat));
            svg.add("<text transform='translate(5 4) scale(.75)'>%s</text>", tag == null ? letter(seat) : tag);
        } else {
            svg.add("<path d='%s'/><text>%s</text>", outline(seat), tag == null ? letter(seat) : tag);
        }
        if (stack.count() > (stack.twins() ? 2 : 1)) {
            svg.add("<circle class='count' cx='12' cy='-12' r='8'/>");
            svg.add("<text class='count' x='12' y='-12'>%d</text>", stack.count());
        }
        svg.end();
    }
}
