package org.charkoni.games.board;

import java.util.Locale;

/** Builds SVG markup. Formats are written with single quotes, and nothing is escaped. */
final class Svg {
    private final StringBuilder text = new StringBuilder();

    void add(String markup, Object... values) {
        text.append(String.format(Locale.ROOT, markup.replace('\'', '"'), values))
                .append('\n');
    }

    void square(String classes, Spot spot) {
        add("<rect class='%s' x='%d' y='%d' width='%d' height='%4$d'/>", classes, spot.left(), spot.top(), spot.size());
    }

    /** Until {@link #end}, the spot's centre is the origin and its side is 40. */
    void begin(String classes, Spot spot, String attributes) {
        add(
                "<g class='%s' transform='translate(%d %d) scale(%.2f)'%s>",
                classes, spot.x(), spot.y(), spot.size() / (double) BoardLayout.CELL, attributes.replace('\'', '"'));
    }

    void end() {
        add("</g>");
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
