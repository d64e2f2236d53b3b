package dev.tickwire.lockstep;

import dev.tickwire.core.session.SessionStats;
import dev.tickwire.lockstep.internal.Wire;
import dev.tickwire.net.NetManager;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A client's way to its room. Out of the room it sends nothing, while the last frames play out. */
final class Uplink {
    private static final Duration MARGIN = Duration.ofMillis(3);

    private final NetManager net;
    private final Backlog uploads = new Backlog();

    Uplink(NetManager net) {
        this.net = net;
    }

    boolean isOpen() {
        return net.room() != null;
    }

    void send(Object message) {
        if (isOpen()) {
            net.send(message);
        }
    }

    void upload(long frame, Optional<Snapshot> snapshot) {
        uploads.add(snapshot.map(Snapshot::chunks)
                .orElse(List.of(Wire.Chunk.newBuilder().setFrame(frame).build())));
    }

    void update() {
        if (!uploads.isEmpty()) {
            uploads.sendSome(this::send, net::stats);
        }
    }

    long nowNanos() {
        return net.nowNanos();
    }

    /** A round trip that few will exceed. */
    long leadNanos() {
        SessionStats stats = net.stats();
        return stats.roundTrip().plus(stats.jitter()).plus(MARGIN).toNanos();
    }
}
