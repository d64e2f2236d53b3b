package dev.tickwire.net.room;

import dev.tickwire.core.message.AnyMessage;
import org.jspecify.annotations.Nullable;

/**
 * A room as a list shows it.
 *
 * @param options what it was created with
 * @param players spectators aside
 * @param joinable whether one more player would be let in
 */
public record RoomInfo(
        int id,
        String kind,
        @Nullable AnyMessage options,
        int players,
        int capacity,
        int spectators,
        boolean playing,
        boolean joinable) {}
