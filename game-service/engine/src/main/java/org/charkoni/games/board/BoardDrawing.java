package org.charkoni.games.board;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.charkoni.contracts.game.GameEvent.Moved;
import org.charkoni.contracts.game.Part;
import org.charkoni.contracts.variant.Ruleset;
import org.charkoni.contracts.variant.Seat;
import org.charkoni.contracts.variant.Setup;
import org.jspecify.annotations.Nullable;

/** A position on its board, as an inline SVG element. */
public final class BoardDrawing {
    private final Ruleset ruleset;
    private final BoardLayout layout;
    private final Svg svg = new Svg();

    private BoardDrawing(Ruleset ruleset) {
        this.ruleset = ruleset;
        layout = new BoardLayout(ruleset);
    }

    /**
     * Draws the position.
     *
     * @param toPlay the seat whose route is stitched in
     * @param last the move to leave a trace of
     * @param offers the legal moves, for a viewer who may make them
     */
    public static String of(
            Ruleset ruleset,
            Setup position,
            @Nullable Seat toPlay,
            @Nullable Moved last,
            @Nullable MoveChoices offers) {
        return new BoardDrawing(ruleset).draw(position, toPlay, last, offers);
    }

    /** A seat's piece by itself, to stand beside a name. */
    public static String emblem(Seat seat) {
        Svg svg = new Svg();
        svg.add("<svg class='emblem' viewBox='-20 -20 40 40' aria-hidden='true'>");
        svg.add(
                "<g class='piece %s'><path d='%s'/><text>%s</text></g></svg>",
                seat.keyword(), PieceDrawing.outline(seat), PieceDrawing.letter(seat));
        return svg.toString();
    }

    /** A step as it is read out. */
    public static String stepName(Ruleset ruleset, Seat seat, int step) {
        if (step == 0) {
            return "waiting";
        }
        return step == ruleset.board().home(seat) ? "home" : Integer.toString(step);
    }

    private String draw(Setup position, @Nullable Seat toPlay, @Nullable Moved last, @Nullable MoveChoices offers) {
        BoardBackground background = new BoardBackground(ruleset, layout, svg);
        PieceDrawing pieces = new PieceDrawing(ruleset, layout, svg);
        background.open(true, "role='img' aria-label='" + inWords(position) + "'");
        background.drawCells(ruleset::marked);
        if (toPlay != null && !layout.isCross()) {
            background.drawRoute(toPlay);
        }
        ruleset.seats().forEach(pieces::yard);
        if (last != null) {
            last.parts().stream().distinct().forEach(part -> trace(last.owner(), part));
        }
        pieces.draw(position, offers);
        if (offers != null) {
            offers.picks().forEach(pick -> landings(offers.owner(), pick));
        }
        svg.add("</svg>");
        return svg.toString();
    }

    private void trace(Seat owner, Part part) {
        for (int step : List.of(part.from(), part.to())) {
            if (step > 0) {
                svg.square(step == part.to() ? "trace" : "trace left", cellOf(owner, step));
            }
        }
    }

    private void landings(Seat owner, MoveChoices.Pick pick) {
        pick.offers().stream().map(MoveChoices.Offer::to).distinct().forEach(to -> {
            svg.begin(
                    pick.folded() ? "landing folded" : "landing",
                    cellOf(owner, to),
                    " data-from='" + pick.from() + "' data-to='" + to + "'");
            svg.add("<circle r='16'/><text>%s</text>", pick.tag().toLowerCase(Locale.ROOT));
            svg.end();
        });
    }

    private Spot cellOf(Seat seat, int step) {
        return layout.of(ruleset.board().cell(seat, step));
    }

    private String inWords(Setup position) {
        return ruleset.seats().stream()
                .map(seat -> position.piecesOf(seat).stream()
                                .map(step -> stepName(ruleset, seat, step))
                                .collect(Collectors.joining(", ", seat + ": ", ""))
                        + position.twinsOf(seat).stream()
                                .map(step -> "; twins on " + step)
                                .collect(Collectors.joining()))
                .collect(Collectors.joining(". ", "The board. ", "."));
    }
}
