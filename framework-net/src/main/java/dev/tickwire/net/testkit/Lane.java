package dev.tickwire.net.testkit;

import dev.tickwire.core.event.Timers;
import dev.tickwire.net.transport.Loop;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** One direction of a conditioned link: decides when each packet arrives, and whether. */
final class Lane {
    /** What a socket would buffer. Past it, the sender is pushed back. */
    private static final int WINDOW = 256 * 1024;
    /** As in Linux: a lost segment is sent again after a round trip and this much, doubling each time. */
    private static final long RETRANSMIT = 200_000_000;

    private static final long LONGEST_DATAGRAM_QUEUE = 250_000_000;

    /** Where packets come out. */
    interface Exit {
        boolean isOpen();

        void onBytes(byte[] bytes);

        void onDatagram(byte[] bytes);

        /** Some have arrived, so there may be room for more. */
        void onProgress();

        void onEnd();
    }

    private final Conditioner conditioner;
    private final Loop loop;
    private final SplittableRandom random;
    private final Exit exit;
    private final Timers.Timer timer;
    private final Queue<Packet> stream = new ArrayDeque<>();
    private long queuedBytes;
    private long wireFreeAt;
    private long stalledUntil;
    private boolean dead;

    Lane(Conditioner conditioner, Loop loop, SplittableRandom random, Exit exit) {
        this.conditioner = conditioner;
        this.loop = loop;
        this.random = random;
        this.exit = exit;
        this.timer = loop.timer(this::deliver);
    }

    void add(byte[] bytes, int offset, int length) {
        LinkModel model = conditioner.model();
        for (int at = offset; at < offset + length && !dead; at += model.packetBytes()) {
            byte[] packet = Arrays.copyOfRange(bytes, at, Math.min(offset + length, at + model.packetBytes()));
            long due = arrival(model, packet.length);
            for (int losses = 0; random.nextDouble() < model.loss(); losses++) {
                due += (model.roundTrip().toNanos() + RETRANSMIT) << Math.min(losses, 3);
            }
            queue(new Packet(packet, due));
            queuedBytes += packet.length;
        }
    }

    void addEnd() {
        if (!dead) {
            queue(new Packet(null, arrival(conditioner.model(), 0)));
        }
    }

    private void queue(Packet packet) {
        stream.add(packet);
        wake();
    }

    void addDatagram(byte[] datagram) {
        LinkModel model = conditioner.model();
        long now = loop.nowNanos();
        if (!dead && wireFreeAt - now <= LONGEST_DATAGRAM_QUEUE && random.nextDouble() >= model.loss()) {
            loop.after(Duration.ofNanos(arrival(model, datagram.length) - now), () -> {
                if (!dead && loop.nowNanos() >= stalledUntil) {
                    exit.onDatagram(datagram);
                }
            });
        }
    }

    private long arrival(LinkModel model, int size) {
        long sending = model.bytesPerSecond() == 0 ? 0 : size * 1_000_000_000L / model.bytesPerSecond();
        wireFreeAt = Math.max(wireFreeAt, loop.nowNanos()) + sending;
        return wireFreeAt
                + model.roundTrip().toNanos() / 2
                + random.nextLong(model.jitter().toNanos() + 1);
    }

    /** Looks again at the first packet, which holds up all behind it. */
    void wake() {
        Packet first = stream.peek();
        if (first != null) {
            timer.setNoLaterThan(Math.max(first.due, stalledUntil));
        }
    }

    private void deliver() {
        long now = loop.nowNanos();
        while (!stream.isEmpty() && now >= Math.max(stream.element().due, stalledUntil) && exit.isOpen()) {
            byte[] bytes = stream.remove().bytes;
            if (bytes == null) {
                exit.onEnd();
            } else {
                queuedBytes -= bytes.length;
                exit.onBytes(bytes);
            }
        }
        exit.onProgress();
        if (exit.isOpen()) {
            wake();
        }
    }

    boolean hasRoom() {
        return queuedBytes < WINDOW;
    }

    void stall(Duration time) {
        stalledUntil = Math.max(stalledUntil, loop.nowNanos() + time.toNanos());
    }

    void kill() {
        dead = true;
        stream.clear();
        queuedBytes = 0;
        timer.cancel();
    }

    /** With no bytes, the end of the stream. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Packet(byte @Nullable [] bytes, long due) {}
}
