package dev.tickwire.examples.snake.rules;

import dev.tickwire.lockstep.math.Fixed;
import dev.tickwire.lockstep.math.GameRandom;

/**
 * A pool of numbered pieces. The first are plain food, which grows again elsewhere when eaten. The rest are a ring of
 * remains, in which the newest replace the oldest.
 */
public final class Food {
    /** A piece's place is at {@code 2 * piece} in {@code points}, and (0, 0) if it is gone. */
    @SuppressWarnings("ArrayRecordComponent")
    public record State(long draws, int nextRemains, long[] points) {}

    /** How near a head must come. */
    static final int REACH = Snake.RADIUS + 14;
    /** How far from the walls a piece stays. */
    static final int MARGIN = 2 * Snake.RADIUS;

    private static final int REMAINS_PER_SNAKE = 32;

    private final Settings arena;
    private final GameRandom random;
    private final Grid grid;
    private int nextRemains;

    Food(Settings arena, long seed) {
        this.arena = arena;
        this.random = GameRandom.stream(seed, "food");
        this.grid = new Grid(arena, pieces());
        this.nextRemains = arena.food();
        for (int piece = 0; piece < arena.food(); piece++) {
            grow(piece);
        }
    }

    /** The size of the pool. */
    public int pieces() {
        return arena.food() + arena.snakes() * REMAINS_PER_SNAKE;
    }

    public boolean exists(int piece) {
        return grid.has(piece);
    }

    public boolean isRemains(int piece) {
        return piece >= arena.food();
    }

    public long x(int piece) {
        return grid.x(piece);
    }

    public long y(int piece) {
        return grid.y(piece);
    }

    int nearest(long x, long y, int units) {
        return grid.nearest(x, y, units, piece -> true);
    }

    /** Takes every piece within reach, and returns their worth. */
    int eatAround(long x, long y) {
        int points = 0;
        for (int piece = nearest(x, y, REACH); piece != Grid.NONE; piece = nearest(x, y, REACH)) {
            if (isRemains(piece)) {
                points += 2;
                grid.remove(piece);
            } else {
                points += 1;
                grow(piece);
            }
        }
        return points;
    }

    void dropRemains(long x, long y) {
        put(nextRemains, x, y);
        nextRemains = nextRemains + 1 < pieces() ? nextRemains + 1 : arena.food();
    }

    void put(int piece, long x, long y) {
        grid.put(piece, inside(x, arena.width()), inside(y, arena.height()));
    }

    private void grow(int piece) {
        put(
                piece,
                Fixed.of(random.nextInt(MARGIN, arena.width() - MARGIN)),
                Fixed.of(random.nextInt(MARGIN, arena.height() - MARGIN)));
    }

    private static long inside(long position, int size) {
        return Math.max(Fixed.of(MARGIN), Math.min(Fixed.of(size - MARGIN), position));
    }

    State snapshot() {
        long[] points = new long[2 * pieces()];
        for (int piece = 0; piece < pieces(); piece++) {
            if (exists(piece)) {
                points[2 * piece] = x(piece);
                points[2 * piece + 1] = y(piece);
            }
        }
        return new State(random.calls(), nextRemains, points);
    }

    void restore(State state) {
        random.restore(state.draws());
        nextRemains = state.nextRemains();
        for (int piece = 0; piece < pieces(); piece++) {
            if (state.points()[2 * piece] == 0) {
                grid.remove(piece);
            } else {
                grid.put(piece, state.points()[2 * piece], state.points()[2 * piece + 1]);
            }
        }
    }
}
