package dev.tickwire.ui;

/** Where something sits in a space larger than itself. */
public enum Anchor {
    TOP_LEFT(-1, -1),
    TOP(0, -1),
    TOP_RIGHT(1, -1),
    LEFT(-1, 0),
    CENTER(0, 0),
    RIGHT(1, 0),
    BOTTOM_LEFT(-1, 1),
    BOTTOM(0, 1),
    BOTTOM_RIGHT(1, 1);

    private final int x;
    private final int y;

    Anchor(int x, int y) {
        this.x = x;
        this.y = y;
    }

    /** Chooses among three values by the horizontal position. */
    public int across(int left, int middle, int right) {
        return x < 0 ? left : x > 0 ? right : middle;
    }

    /** Chooses among three values by the vertical position. */
    public int down(int top, int middle, int bottom) {
        return y < 0 ? top : y > 0 ? bottom : middle;
    }
}
