package dev.tickwire.bench.common;

import java.time.Duration;

/** What a server and its clients do in one trial. */
public enum Scene {
    /** Each player sends 4 bytes at 15 Hz, and each room merges them into a frame every tick. */
    LOCKSTEP(true),
    /** Each player sends 40 bytes at 20 Hz, which reach the rest of its room at once. */
    RELAY(true),
    /** The same, but the server writes to each player once a window. */
    WINDOWED(true),
    /** All players walk in one world, and each is told every window of those nearby. */
    CROWD(true),
    /** The same at 8 Hz, at which one core can serve 5,000 players. */
    SLOW_CROWD(true),
    /** Each client keeps 32 echoes of 40 bytes in flight. */
    PIPELINED(false),
    /** Each client keeps one echo in flight. */
    ECHO(false),
    /** An echo every 10 ms. */
    QUIET(false),
    /** Nothing but what keeps a connection alive. */
    IDLE(false);

    public static final int ROOM_SIZE = 10;
    public static final int MESSAGE_BYTES = 40;
    public static final Duration TICK = Duration.ofMillis(66);
    public static final Duration WINDOW = Duration.ofMillis(50);

    private final boolean hasRooms;

    Scene(boolean hasRooms) {
        this.hasRooms = hasRooms;
    }

    /** The time between a crowd's steps. */
    public Duration step() {
        return this == SLOW_CROWD ? Duration.ofMillis(125) : WINDOW;
    }

    public boolean hasRooms() {
        return hasRooms;
    }

    /** When a room's first tick is due. Steps of the golden ratio spread any number of rooms evenly over a period. */
    public static long staggerNanos(int room, Duration period) {
        return (long) ((room * 0.6180339887 % 1) * period.toNanos());
    }
}
