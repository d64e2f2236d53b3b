package dev.tickwire.core.message;

/** How the messages of one type travel. */
public enum Delivery {
    /** Once and in order, across reconnects. */
    RELIABLE,
    /** Like {@link #RELIABLE}, but never held for a send window, and repeated in datagrams until acknowledged. */
    URGENT,
    /** Only the newest value per key: older ones may be skipped, none queue up, and the last does arrive. */
    LATEST
}
