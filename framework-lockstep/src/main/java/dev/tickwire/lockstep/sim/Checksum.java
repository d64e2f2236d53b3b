package dev.tickwire.lockstep.sim;

import dev.tickwire.lockstep.sim.internal.Hasher;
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
        return hasher.hash();
    }

    /** Sixteen hex digits. */
    public static String hex(long checksum) {
        return HexFormat.of().toHexDigits(checksum);
    }
}
