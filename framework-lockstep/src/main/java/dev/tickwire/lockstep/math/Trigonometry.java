package dev.tickwire.lockstep.math;

/** Power series in integers. They work with 30 fraction bits and round to {@link Fixed}'s 16 at the end. */
final class Trigonometry {
    /** Angles count 2^64 to the turn, so that overflow takes off whole turns. */
    static final long QUARTER_TURN = 1L << 62;

    private static final int BITS = 30;
    private static final long ONE = 1L << BITS;
    private static final long PI = 3_373_259_426L;

    // 2^48 / (2 pi) = WHOLE + FRACTION / 2^64, where FRACTION is signed.
    private static final long TURNS_WHOLE = 0x28BE60DB9391L;
    private static final long TURNS_FRACTION = 0x54A7F09D5F47D4DL;

    private Trigonometry() {}

    static long turns(long radians) {
        return radians * TURNS_WHOLE + Math.multiplyHigh(radians, TURNS_FRACTION);
    }

    static long sine(long turns) {
        long withinHalf = turns & Long.MAX_VALUE;
        long withinQuarter = withinHalf > QUARTER_TURN ? Long.MIN_VALUE - withinHalf : withinHalf;
        long x = Math.multiplyHigh(withinQuarter, 2 * PI);
        long square = (x * x) >> BITS;
        long sum = ONE;
        for (int n = 12; n > 0; n -= 2) {
            sum = ONE - ((sum * square) >> BITS) / (n * (n + 1L));
        }
        long size = rounded((sum * x) >> BITS);
        return turns < 0 ? -size : size;
    }

    /** The angle of a point above the x axis, from the sizes of its coordinates. */
    static long angle(long y, long x, boolean leftward) {
        if ((x | y) == 0) {
            return 0;
        }
        int excess = Math.max(0, Integer.SIZE - Long.numberOfLeadingZeros(x | y));
        long slope = (Math.min(x, y) >> excess << BITS) / (Math.max(x, y) >> excess);
        // The series converges quickly only near zero, so steeper slopes are measured from the diagonal.
        long octant =
                slope < ONE * 2 / 5 ? arctangent(slope) : PI / 4 - arctangent(((ONE - slope) << BITS) / (ONE + slope));
        long quadrant = y > x ? PI / 2 - octant : octant;
        return rounded(leftward ? PI - quadrant : quadrant);
    }

    private static long arctangent(long x) {
        long square = (x * x) >> BITS;
        long sum = 0;
        for (int n = 15; n > 0; n -= 2) {
            sum = ONE / n - ((sum * square) >> BITS);
        }
        return (sum * x) >> BITS;
    }

    private static long rounded(long value) {
        return (value * Fixed.ONE + ONE / 2) >> BITS;
    }
}
