package dev.tickwire.net.sync;

/**
 * The message that takes one client from its last view of an {@link EntitySet} to the present one. A game needs it only
 * to change its delivery to {@code urgent}.
 */
public final class EntityUpdate {
    // docs/wire.md gives the layout.

    /** The client starts from nothing, and the time counts from zero. */
    static final int RESET = 1;

    /** The budget held something back, so an entity with no record may have changed too. */
    static final int PARTIAL = 2;

    static final int HAS_OWN = 4;
    static final int HAS_INPUT = 8;

    static final int WHOLE = 0;
    static final int CHANGE = 1;
    static final int JUMP = 2;
    static final int REMOVE = 3;

    /** A wire type that protobuf does not use. */
    static final int CLEARED = 7;

    static final long MICRO = 1000;

    final byte[] bytes;

    EntityUpdate(byte[] bytes) {
        this.bytes = bytes;
    }
}
