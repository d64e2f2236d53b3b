package dev.tickwire.examples.snake.rules;

/**
 * A snake's nodes, head first, as a ring in its share of the pool. Crawling adds a head and drops the tail, so it costs
 * the same at any length.
 */
public final class Body {
    /** The distance between nodes. */
    public static final int SPACING = 10;

    /** Each snake's share of the pool. */
    static final int RING = 256;

    private final Grid nodes;
    private final int slot;
    private int head;
    private int length;

    Body(Grid nodes, int slot) {
        this.nodes = nodes;
        this.slot = slot;
    }

    /** The slot of the snake that a point of the pool belongs to. */
    static int owner(int point) {
        return point / RING;
    }

    public int length() {
        return length;
    }

    /** Node 0 is the head. */
    public long x(int node) {
        return nodes.x(point(node));
    }

    public long y(int node) {
        return nodes.y(point(node));
    }

    void addHead(long x, long y) {
        head = (head - 1) & (RING - 1);
        length++;
        nodes.put(point(0), x, y);
    }

    void extend(int degrees) {
        addHead(x(0) + Compass.east(degrees, SPACING), y(0) + Compass.north(degrees, SPACING));
    }

    void trimTo(int most) {
        while (length > most) {
            nodes.remove(point(--length));
        }
    }

    long[] snapshot() {
        long[] points = new long[2 * length];
        for (int node = 0; node < length; node++) {
            points[2 * node] = x(node);
            points[2 * node + 1] = y(node);
        }
        return points;
    }

    void restore(long[] points) {
        trimTo(0);
        for (int i = points.length - 2; i >= 0; i -= 2) {
            addHead(points[i], points[i + 1]);
        }
    }

    private int point(int node) {
        return slot * RING + ((head + node) & (RING - 1));
    }
}
