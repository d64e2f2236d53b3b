package dev.tickwire.lockstep.sim.internal;

/** Folds a walk into its checksum. */
public final class Hasher implements Sink {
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

    public long hash() {
        return hash;
    }
}
