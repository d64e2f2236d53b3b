package dev.tickwire.lockstep.sim;

import dev.tickwire.lockstep.sim.internal.Sink;
import dev.tickwire.lockstep.sim.internal.Values;
import java.util.HexFormat;

/**
 * A 64-bit hash of a state's fields that is the same on every machine and JDK. It finds accidents, and is no defence
 * against someone who looks for a collision.
 */
public final class Checksum {
    private Checksum() {}

    public static long of(Object state) {
        Hasher hasher = new Hasher();
        Values.walk(state, hasher);
        return hasher.hash;
    }

    /** Sixteen hex digits. */
    public static String hex(long checksum) {
        return HexFormat.of().toHexDigits(checksum);
    }

    private static final class Hasher implements Sink {
        private static final long ODD = 0x9E3779B97F4A7C15L;

        private long hash = ODD;

        /** Each step can be undone, so changing one number always changes the hash. */
        @Override
        public void number(long value) {
            hash = (hash ^ value) * ODD;
            hash ^= hash >>> 32;
        }

        @Override
        public void bytes(byte[] value) {
            number(value.length);
            for (byte each : value) {
                number(each);
            }
        }
    }
}
