package dev.tickwire.net.sync;

/**
 * The message that takes one client from its last view of an {@link EntitySet} to the present one. A game needs it only
 * to change its delivery to {@code urgent}.
 */
public final class EntityUpdate {
    /*
     * update = fixed32 hash of the set's name, byte flags, varint microseconds since the last update,
     *          [varint own id], [varint last input], record...
     * record = varint slot, varint (length << 2 | kind), length bytes
     *
     * A slot is this client's short name for an entity in view. A WHOLE record holds a varint id and every field; CHANGE
     * and JUMP hold the fields that changed. Fields are protobuf's, and a lone tag of type CLEARED resets one.
     */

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
