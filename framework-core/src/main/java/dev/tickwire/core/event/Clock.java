package dev.tickwire.core.event;

/** Monotonic time. Readings are never negative, and only differences between them have a meaning. */
@FunctionalInterface
public interface Clock {
    /** A deadline that is never reached. */
    long NEVER = Long.MAX_VALUE;

    long nowNanos();
}
