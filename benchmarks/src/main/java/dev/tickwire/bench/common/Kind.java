package dev.tickwire.bench.common;

/** The messages of every scene. Each peer carries their bodies in its own way. */
public enum Kind {
    /** A room's number, in four bytes. The server sends it back. */
    JOIN(0),
    ECHO(1),
    STATE(2),
    INPUT(3),
    /** In the layout of Tickwire's frames: {@code varint number, (varint slot * 8, varint length, bytes)*}. */
    FRAME(4),
    /** A patch of a Colyseus Schema, or an update of Tickwire's entities. */
    PATCH(5);

    private static final Kind[] BY_ID = values();

    private final int id;

    Kind(int id) {
        this.id = id;
    }

    public int id() {
        return id;
    }

    public static Kind withId(int id) {
        return BY_ID[id];
    }
}
