package dev.tickwire.examples.snake.rules;

import dev.tickwire.lockstep.math.Fixed;
import java.util.stream.IntStream;

/** Directions in whole degrees. */
final class Compass {
    private static final long[] SINES = IntStream.range(0, 360)
            .mapToLong(degrees -> Fixed.sin(Fixed.toRadians(Fixed.of(degrees))))
            .toArray();

    private Compass() {}

    /** How far east a walk of this many units leads. */
    static long east(int degrees, int units) {
        return north(degrees + 90, units);
    }

    static long north(int degrees, int units) {
        return SINES[wrap(degrees)] * units;
    }

    static int bearing(long east, long north) {
        return wrap(Fixed.round(Fixed.toDegrees(Fixed.atan2(north, east))));
    }

    /** The shorter turn between two directions, from -180 to 179. */
    static int turn(int from, int to) {
        return wrap(to - from + 180) - 180;
    }

    static int wrap(int degrees) {
        return Math.floorMod(degrees, 360);
    }
}
