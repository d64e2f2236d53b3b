package dev.tickwire.core.event;

/** Something that goes on until it is cancelled: a listener, a timer, an attempt to connect. */
@FunctionalInterface
public interface Subscription {
    /** Ends it. Cancelling again does nothing. */
    void cancel();
}
