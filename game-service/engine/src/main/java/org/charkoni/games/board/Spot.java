package org.charkoni.games.board;

/** A square place on the drawing, by its centre. */
public record Spot(int x, int y, int size) {
    int left() {
        return x - size / 2;
    }

    int top() {
        return y - size / 2;
    }

    Spot sized(int newSize) {
        return new Spot(x, y, newSize);
    }

    /** One of so many places that share this one, in rows. */
    Spot share(int index, int among) {
        int columns = (int) Math.ceil(Math.sqrt(among));
        int rows = (among + columns - 1) / columns;
        int side = size / columns;
        return new Spot(
                x + side * (2 * (index % columns) - columns + 1) / 2,
                y + side * (2 * (index / columns) - rows + 1) / 2,
                among == 1 ? size : side * 5 / 4);
    }
}
