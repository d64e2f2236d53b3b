package dev.tickwire.lockstep.sim.internal;

/** Takes a value apart into numbers and bytes, to encode or to hash it. */
public interface Sink {
    void number(long value);

    void bytes(byte[] value);

    /** Comes before every value that could be null. */
    default void present(boolean present) {
        number(present ? 1 : 0);
    }
}
