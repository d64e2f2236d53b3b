package dev.tickwire.bench.load;

import dev.tickwire.bench.common.Kind;
import dev.tickwire.bench.common.Scene;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.HdrHistogram.Histogram;

/** What the clients of a scene send and expect. It is the same code for every peer. */
abstract class Traffic {
    /** A message's body, to fill and send. */
    final ByteBuffer body = ByteBuffer.allocateDirect(Scene.MESSAGE_BYTES).order(ByteOrder.LITTLE_ENDIAN);

    /** In nanoseconds, since the measurement began. */
    final Histogram delays = new Histogram(3_600_000_000_000L, 3);

    /** The units of work that have arrived since the measurement began. */
    long delivered;

    /** The deliveries that what was sent should still bring. */
    long outstanding;

    /** False while the last deliveries are awaited. */
    boolean sending;

    static Traffic of(Scene scene) {
        return switch (scene) {
            case LOCKSTEP -> new LockstepTraffic();
            case RELAY, WINDOWED -> new RelayTraffic();
            case CROWD, SLOW_CROWD -> new CrowdTraffic(scene.step());
            case PIPELINED -> new EchoTraffic(32);
            case ECHO -> new EchoTraffic(1);
            case QUIET -> new EchoTraffic.Quiet();
            case IDLE -> new EchoTraffic(0);
        };
    }

    /** Sets the clients going. It is called again when more have joined, with the earlier ones first in the list. */
    abstract void start(List<Client> clients, long now) throws IOException;

    /** Sends what has fallen due. */
    void poll(long now) throws IOException {}

    /** Throws if the message is not one that the client should get next. */
    abstract void onMessage(Client to, Kind kind, ByteBuffer message, long now) throws IOException;

    /** The deliveries a second that the clients ask for; 0 if they go at the server's pace. */
    double offeredRate() {
        return 0;
    }

    void beginMeasuring() {
        delivered = 0;
        delays.reset();
    }

    void endMeasuring() {}

    /** Reads a number of a body that {@link #body} wrote, whose bytes are in the order of Colyseus's numbers. */
    static long numberAt(ByteBuffer message, int offset) {
        return (long) Double.longBitsToDouble(Long.reverseBytes(message.getLong(offset)));
    }

    /** Fills the body with five numbers, which all differ from the last message's. */
    final ByteBuffer stamp(long time, long serial) {
        body.clear().putDouble((double) time).putDouble((double) serial);
        return body.putDouble(serial + 0.25)
                .putDouble(serial + 0.5)
                .putDouble(serial + 0.75)
                .flip();
    }

    static void expect(long expected, long actual, String what, Client client) throws IOException {
        if (actual != expected) {
            throw new IOException("Client %d got %s %d in place of %d".formatted(client.index, what, actual, expected));
        }
    }
}
