package dev.tickwire.core.event;

/** Monotonic time. Only differences between readings of one clock have a meaning. */
@FunctionalInterface
public interface Clock {
    long nowNanos();
}
