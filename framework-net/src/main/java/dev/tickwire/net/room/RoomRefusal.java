package dev.tickwire.net.room;

/** The codes with which room requests are refused. */
public enum RoomRefusal {
    NO_SUCH_ROOM,
    NO_SUCH_SEAT,
    ROOM_FULL,
    ALREADY_PLAYING,
    ALREADY_IN_ROOM,
    NOT_IN_ROOM,
    NOT_ALLOWED,
    NOT_READY,
    TOO_MANY_ROOMS,
    /** The player joins, gets ready or changes team faster than anyone needs to. */
    TOO_OFTEN,
    /** The cluster's store, or the room's server, does not answer. It is worth trying again. */
    UNAVAILABLE,
    /** A search for a match timed out. */
    NO_MATCH,
    /** A search for a match was given up. */
    CANCELLED,
    /** The server is draining, and begins nothing new. */
    SERVER_STOPPING,
    /** A kind, option, name or team that the server does not take. */
    INVALID,
    /** The room's own code turned the player away while joining. */
    TURNED_AWAY
}
