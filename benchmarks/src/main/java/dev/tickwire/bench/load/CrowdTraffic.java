package dev.tickwire.bench.load;

import dev.tickwire.bench.common.Kind;
import dev.tickwire.bench.common.Varint;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Random;

/**
 * Each player turns twice a second, and should get an update every tick. Counts updates, takes the time between two as
 * the delay, and checks that they hold as many players as they should.
 */
final class CrowdTraffic extends PacedTraffic {
    /** In a smaller world the edges hide too many for the check to hold. */
    private static final int CHECKED_FROM = 500;

    private static final int TICKWIRE_HAS_OWN = 4;
    private static final int TICKWIRE_REMOVAL = 3;
    private static final int COLYSEUS_FIELD_BYTES = 5;

    private final Duration step;
    private final Random random = new Random(1);
    private final byte[] headings = new byte[Generator.MOST_CLIENTS];
    private final long[] updatedAt = new long[Generator.MOST_CLIENTS];
    private long playersSeen;

    CrowdTraffic(Duration step) {
        super(2);
        this.step = step;
        random.nextBytes(headings);
    }

    /** A heading in 256ths of a turn, never along an axis, so that both coordinates change in every tick. */
    @Override
    void send(Client from, long due) {
        headings[from.index] = (byte) ((headings[from.index] + 2 * random.nextInt(-16, 17)) | 1);
        from.send(Kind.STATE, body.clear().put(headings[from.index]).flip());
    }

    @Override
    void onMessage(Client to, Kind kind, ByteBuffer message, long now) {
        playersSeen += to instanceof TickwireClient ? playersInUpdate(message) : playersInPatch(message);
        delivered++;
        if (updatedAt[to.index] > 0) {
            delays.recordValue(now - updatedAt[to.index]);
        }
        updatedAt[to.index] = now;
    }

    /** See {@code EntityUpdate} for the layout. */
    private static int playersInUpdate(ByteBuffer update) {
        update.getInt();
        int flags = update.get();
        Varint.get(update);
        if ((flags & TICKWIRE_HAS_OWN) != 0) {
            Varint.get(update);
        }
        int players = 0;
        while (update.hasRemaining()) {
            Varint.get(update);
            int head = (int) Varint.get(update);
            update.position(update.position() + (head >> 2));
            players += (head & 3) == TICKWIRE_REMOVAL ? 0 : 1;
        }
        return players;
    }

    /** A player is 255, an id of one to three bytes, then the fields 0 and 1, each a tag and a float. */
    private static int playersInPatch(ByteBuffer patch) {
        int players = 0;
        for (int at = patch.position(); at + 2 + 2 * COLYSEUS_FIELD_BYTES <= patch.limit(); at++) {
            if (patch.get(at) == (byte) 255) {
                int id = patch.get(at + 1) & 0xFF;
                int x = at + (id == 0xCD ? 4 : id == 0xCC ? 3 : 2);
                int y = x + COLYSEUS_FIELD_BYTES;
                if (y < patch.limit() && (patch.get(x) & 0x3F) == 0 && (patch.get(y) & 0x3F) == 1) {
                    players++;
                    at = y + COLYSEUS_FIELD_BYTES - 1;
                }
            }
        }
        return players;
    }

    @Override
    void beginMeasuring() {
        super.beginMeasuring();
        playersSeen = 0;
    }

    @Override
    void endMeasuring() {
        double mean = (double) playersSeen / delivered;
        if (clients.size() >= CHECKED_FROM && !(mean >= 45 && mean <= 60)) {
            throw new IllegalStateException("An update held " + mean + " players on average, and not about 50");
        }
    }

    @Override
    double offeredRate() {
        return clients.size() * 1e9 / step.toNanos();
    }
}
