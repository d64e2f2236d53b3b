package dev.tickwire.lockstep.math;

/**
 * Fixed-point arithmetic on plain {@code long}s with 16 fraction bits: steps of 1/65,536, up to about 1.4e14.
 *
 * <p>Add, subtract, compare and scale by an {@code int} with Java's operators, which wrap on overflow. The methods here
 * saturate at {@link #MAX} and {@link #MIN} instead, and treat a number and its negative alike, so a mirrored game stays
 * mirrored.
 */
public final class Fixed {
    private static final int BITS = 16;

    public static final long ONE = 1L << BITS;
    public static final long HALF = ONE / 2;
    public static final long PI = 205_887;
    public static final long MAX = Long.MAX_VALUE;
    public static final long MIN = -MAX;

    /** Pi / 180, with 64 fraction bits. */
    private static final long RADIANS_PER_DEGREE = 321_956_420_358_983_237L;
    /** 180 / pi, with 16 fraction bits. */
    private static final long DEGREES_PER_RADIAN = 3_754_936;

    private Fixed() {}

    public static long of(int whole) {
        return (long) whole << BITS;
    }

    /** A constant such as 0.35, written {@code ratio(35, 100)}. */
    public static long ratio(int numerator, int denominator) {
        return of(numerator) / denominator;
    }

    /** The largest whole number that is not greater, limited to the range of {@code int}. */
    public static int floor(long value) {
        return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, value >> BITS));
    }

    /** The nearest whole number, halves away from zero, limited to the range of {@code int}. */
    public static int round(long value) {
        int size = floor(Math.min(abs(value), MAX - HALF) + HALF);
        return value < 0 ? -size : size;
    }

    /** For drawing. Do not feed the result back into a simulation. */
    public static float toFloat(long value) {
        return (float) value / ONE;
    }

    public static long abs(long value) {
        return Math.abs(Math.max(value, MIN));
    }

    /** The exact product, rounded toward zero. */
    public static long mul(long a, long b) {
        long high = Math.multiplyHigh(abs(a), abs(b));
        long size = high >= HALF ? MAX : high << (Long.SIZE - BITS) | (abs(a) * abs(b)) >>> BITS;
        return (a ^ b) < 0 ? -size : size;
    }

    /**
     * The exact quotient, rounded toward zero.
     *
     * @throws ArithmeticException if {@code b} is zero
     */
    public static long div(long a, long b) {
        long size = abs(a) <= MAX >> BITS ? (abs(a) << BITS) / abs(b) : longDivision(abs(a), abs(b));
        return (a ^ b) < 0 ? -size : size;
    }

    private static long longDivision(long a, long b) {
        long quotient = a / b;
        if (quotient > MAX >> BITS) {
            return MAX;
        }
        long rest = a % b;
        for (int bit = 0; bit < BITS; bit++) {
            quotient <<= 1;
            rest <<= 1;
            if (Long.compareUnsigned(rest, b) >= 0) {
                rest -= b;
                quotient++;
            }
        }
        return quotient;
    }

    /**
     * The exact square root, rounded down.
     *
     * @throws ArithmeticException if the value is negative
     */
    public static long sqrt(long value) {
        if (value < 0) {
            throw new ArithmeticException("Square root of the negative number " + toFloat(value));
        }
        // Floating point only guesses. The difference is small, so it is right even where its terms wrap.
        long root = (long) Math.sqrt((double) value * ONE) + 1;
        while (root * root - (value << BITS) > 0) {
            root--;
        }
        return root;
    }

    /** Within one step of the true sine, for any angle. */
    public static long sin(long radians) {
        long sine = Trigonometry.sine(Trigonometry.turns(abs(radians)));
        return radians < 0 ? -sine : sine;
    }

    /** Within one step of the true cosine, for any angle. */
    public static long cos(long radians) {
        return Trigonometry.sine(Trigonometry.turns(abs(radians)) + Trigonometry.QUARTER_TURN);
    }

    /** The angle of the point (x, y), from -{@link #PI} to {@link #PI} and within one step. The origin gives 0. */
    public static long atan2(long y, long x) {
        long angle = Trigonometry.angle(abs(y), abs(x), x < 0);
        return y < 0 ? -angle : angle;
    }

    public static long toRadians(long degrees) {
        long size = (Math.multiplyHigh(abs(degrees), 2 * RADIANS_PER_DEGREE) + 1) / 2;
        return degrees < 0 ? -size : size;
    }

    public static long toDegrees(long radians) {
        return mul(radians, DEGREES_PER_RADIAN);
    }
}
