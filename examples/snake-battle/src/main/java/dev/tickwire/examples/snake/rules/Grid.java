package dev.tickwire.examples.snake.rules;

import dev.tickwire.lockstep.math.Fixed;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * A fixed pool of numbered points, filed in a uniform grid so that a search looks at nearby ones only. Each cell is a
 * doubly linked list through the pool's arrays, so moving a point allocates nothing.
 */
final class Grid {
    static final int NONE = -1;

    private static final long CELL = Fixed.of(64);

    private final int columns;
    private final int rows;
    private final int[] firstInCell;
    private final int[] next;
    private final int[] previous;
    private final int[] cellOf;
    private final long[] xs;
    private final long[] ys;

    Grid(Settings arena, int points) {
        columns = (int) (Fixed.of(arena.width()) / CELL) + 1;
        rows = (int) (Fixed.of(arena.height()) / CELL) + 1;
        firstInCell = new int[columns * rows];
        next = new int[points];
        previous = new int[points];
        cellOf = new int[points];
        xs = new long[points];
        ys = new long[points];
        Arrays.fill(firstInCell, NONE);
        Arrays.fill(cellOf, NONE);
    }

    boolean has(int point) {
        return cellOf[point] != NONE;
    }

    long x(int point) {
        return xs[point];
    }

    long y(int point) {
        return ys[point];
    }

    /** Adds the point, or moves it. */
    void put(int point, long x, long y) {
        xs[point] = x;
        ys[point] = y;
        int cell = index(y, rows) * columns + index(x, columns);
        if (cell == cellOf[point]) {
            return;
        }
        remove(point);
        cellOf[point] = cell;
        previous[point] = NONE;
        next[point] = firstInCell[cell];
        if (next[point] != NONE) {
            previous[next[point]] = point;
        }
        firstInCell[cell] = point;
    }

    void remove(int point) {
        if (!has(point)) {
            return;
        }
        if (previous[point] == NONE) {
            firstInCell[cellOf[point]] = next[point];
        } else {
            next[previous[point]] = next[point];
        }
        if (next[point] != NONE) {
            previous[next[point]] = previous[point];
        }
        cellOf[point] = NONE;
    }

    /** The nearest wanted point that is closer than this many units, or {@link #NONE}. */
    int nearest(long x, long y, int units, IntPredicate wanted) {
        long reach = Fixed.of(units);
        long least = reach * reach;
        int found = NONE;
        int firstColumn = index(x - reach, columns);
        int lastColumn = index(x + reach, columns);
        for (int row = index(y - reach, rows), lastRow = index(y + reach, rows); row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                for (int point = firstInCell[row * columns + column]; point != NONE; point = next[point]) {
                    long dx = xs[point] - x;
                    long dy = ys[point] - y;
                    long squared = dx * dx + dy * dy;
                    // A cell's order depends on history, which a snapshot does not hold, so ties go by number.
                    if ((squared < least || (squared == least && point < found)) && wanted.test(point)) {
                        least = squared;
                        found = point;
                    }
                }
            }
        }
        return found;
    }

    private static int index(long position, int cells) {
        return Math.max(0, Math.min(cells - 1, (int) (position / CELL)));
    }
}
