package dev.tickwire.net.testkit;

import java.time.Duration;

/**
 * How a link behaves, the same in both directions. Start from {@link #perfect()}.
 *
 * @param jitter each packet is delayed by up to this much more
 * @param loss from 0 to 1. A lost datagram is gone; a lost piece of a stream holds up the rest until it is sent again
 * @param bytesPerSecond 0 for no limit
 * @param cutEvery the mean life of a connection; zero for no cuts
 * @param stallEvery the mean time between stalls; zero for none
 * @param packetBytes the size of the pieces in which a stream arrives
 */
public record LinkModel(
        Duration roundTrip,
        Duration jitter,
        double loss,
        long bytesPerSecond,
        Duration cutEvery,
        Duration stallEvery,
        Duration stallLength,
        int packetBytes) {

    public LinkModel {
        if (!(loss >= 0 && loss < 1)) {
            throw new IllegalArgumentException("loss is " + loss + "; it must be at least 0 and below 1");
        }
        if (bytesPerSecond < 0 || packetBytes < 1) {
            throw new IllegalArgumentException("bytesPerSecond cannot be negative, and packetBytes must be positive");
        }
        for (Duration time : new Duration[] {roundTrip, jitter, cutEvery, stallEvery, stallLength}) {
            if (time.isNegative()) {
                throw new IllegalArgumentException("A link's times cannot be negative: " + time);
            }
        }
    }

    public static LinkModel perfect() {
        return new LinkModel(Duration.ZERO, Duration.ZERO, 0, 0, Duration.ZERO, Duration.ZERO, Duration.ZERO, 1400);
    }

    public LinkModel withRoundTrip(Duration time) {
        return new LinkModel(time, jitter, loss, bytesPerSecond, cutEvery, stallEvery, stallLength, packetBytes);
    }

    public LinkModel withJitter(Duration most) {
        return new LinkModel(roundTrip, most, loss, bytesPerSecond, cutEvery, stallEvery, stallLength, packetBytes);
    }

    public LinkModel withLoss(double share) {
        return new LinkModel(roundTrip, jitter, share, bytesPerSecond, cutEvery, stallEvery, stallLength, packetBytes);
    }

    public LinkModel withBytesPerSecond(long rate) {
        return new LinkModel(roundTrip, jitter, loss, rate, cutEvery, stallEvery, stallLength, packetBytes);
    }

    public LinkModel withCuts(Duration every) {
        return new LinkModel(roundTrip, jitter, loss, bytesPerSecond, every, stallEvery, stallLength, packetBytes);
    }

    public LinkModel withStalls(Duration every, Duration length) {
        return new LinkModel(roundTrip, jitter, loss, bytesPerSecond, cutEvery, every, length, packetBytes);
    }

    public LinkModel withPacketBytes(int bytes) {
        return new LinkModel(roundTrip, jitter, loss, bytesPerSecond, cutEvery, stallEvery, stallLength, bytes);
    }
}
