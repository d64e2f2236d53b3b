package dev.tickwire.lockstep.math;

/**
 * Seeded random numbers from SplitMix64 (Steele, Lea and Flood, 2014). Each draw is one call, and the count of calls is
 * all that changes: put {@link #calls()} in the snapshot and hand it to {@link #restore(long)}.
 */
public final class GameRandom {
    private static final long GAMMA = 0x9E3779B97F4A7C15L;

    private final long seed;
    private long calls;

    public GameRandom(long seed) {
        this.seed = seed;
    }

    /** A stream for one purpose, such as "food". Draws for other purposes do not disturb it. */
    public static GameRandom stream(long seed, String purpose) {
        return stream(seed, purpose, 0);
    }

    /** A stream for one purpose of one entity. */
    public static GameRandom stream(long seed, String purpose, long entity) {
        long key = mix(seed + GAMMA);
        for (int i = 0; i < purpose.length(); i++) {
            key = mix(key + GAMMA + purpose.charAt(i));
        }
        return new GameRandom(mix(key + GAMMA * entity));
    }

    public long nextLong() {
        return mix(seed + GAMMA * ++calls);
    }

    /** From 0 to just below {@code bound}, which may be a {@link Fixed} number. */
    public long nextLong(long bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("The range to draw from must be positive, but is " + bound);
        }
        // Scaling never draws again, as rejection would. Its bias is below bound / 2^64.
        long bits = nextLong();
        return Math.multiplyHigh(bits, bound) + (bits < 0 ? bound : 0);
    }

    /** From 0 to just below {@code bound}. */
    public int nextInt(int bound) {
        return (int) nextLong(bound);
    }

    /** From {@code origin} to just below {@code bound}. */
    public int nextInt(int origin, int bound) {
        return (int) (origin + nextLong((long) bound - origin));
    }

    public boolean nextBoolean() {
        return nextLong() < 0;
    }

    public long calls() {
        return calls;
    }

    /** Goes back, or forward, to where the stream stood after that many calls. */
    public void restore(long calls) {
        this.calls = calls;
    }

    private static long mix(long bits) {
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }
}
