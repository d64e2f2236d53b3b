package dev.tickwire.net.room;

import org.jspecify.annotations.Nullable;

/**
 * A place in a room.
 *
 * @param key a secret with which a new process takes the seat back: see {@link Join#seat}
 * @param code what friends need to join a private room
 */
public record Seat(
        int roomId, int memberId, String key, @Nullable String code) {
    @Override
    public String toString() {
        return "Seat[room " + roomId + ", member " + memberId + "]";
    }
}
