package dev.tickwire.bench.load;

import dev.tickwire.bench.common.Kind;
import dev.tickwire.bench.common.Scene;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Each state must reach the rest of the sender's room in order. Counts states delivered. */
final class RelayTraffic extends PacedTraffic {
    private static final int OTHERS = Scene.ROOM_SIZE - 1;

    // A patch holds, for each player that changed: 255, the player's id, then five times a field's tag and its value.
    private static final byte NEXT_PLAYER = (byte) 255;
    private static final int PATCHED_FIELD_BYTES = 9;
    private static final int PATCHED_PLAYER_BYTES = 2 + 5 * PATCHED_FIELD_BYTES;

    private final int[] sent = new int[Generator.MOST_CLIENTS];
    private final int[] heard = new int[Generator.MOST_CLIENTS * Scene.ROOM_SIZE];

    RelayTraffic() {
        super(20);
    }

    @Override
    void send(Client from, long due) {
        from.send(Kind.STATE, stamp(due, (long) ++sent[from.index] * Scene.ROOM_SIZE + from.slot()));
        outstanding += OTHERS;
    }

    @Override
    void onMessage(Client to, Kind kind, ByteBuffer message, long now) throws IOException {
        int at = message.position();
        if (kind == Kind.STATE) {
            expect(1, hear(to, numberAt(message, at + 8), now - numberAt(message, at)), "a step of", to);
            return;
        }
        // The patch that makes the players, before any has moved, begins otherwise.
        for (; at < message.limit() && message.get(at) == NEXT_PLAYER; at += PATCHED_PLAYER_BYTES) {
            long serial = numberAt(message, at + 3 + PATCHED_FIELD_BYTES);
            if (serial % Scene.ROOM_SIZE != to.slot()) {
                hear(to, serial, now - numberAt(message, at + 3));
            }
        }
    }

    /** Returns how many states this one stands for: a patch carries only the newest, and is credited with them all. */
    private int hear(Client to, long serial, long delay) {
        int pair = to.index * Scene.ROOM_SIZE + (int) (serial % Scene.ROOM_SIZE);
        int step = (int) (serial / Scene.ROOM_SIZE) - heard[pair];
        heard[pair] += step;
        delivered += step;
        outstanding -= step;
        delays.recordValue(delay);
        return step;
    }

    @Override
    double offeredRate() {
        return (double) clients.size() * perSecond * OTHERS;
    }
}
