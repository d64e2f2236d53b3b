package dev.tickwire.core.session.internal;

import dev.tickwire.core.event.Clock;
import dev.tickwire.core.session.Link;

/**
 * Repeats the newest unacknowledged frames of the stream in datagrams, so that a lost packet does not hold up urgent
 * ones. A datagram is {@code varint acknowledgement}, then perhaps {@code varint count of the first frame, frames}.
 */
final class DatagramSender {
    private static final int MAX_HEADER = 18;
    private static final long FIRST_REPEAT = 20_000_000;
    private static final long LAST_REPEAT = 640_000_000;

    private long urgentCount;
    private long pause;
    private long repeatAt = Clock.NEVER;
    private boolean ackOwed;

    void oweAck() {
        ackOwed = true;
    }

    long deadline() {
        return repeatAt;
    }

    /** Sends a datagram if one is due, and returns its size. */
    int write(Link link, Outbox outbox, long received, long now) {
        long newest = outbox.urgentCount();
        boolean fresh = newest > urgentCount;
        boolean due = fresh || now >= repeatAt;
        if (!due && !ackOwed) {
            return 0;
        }
        FrameWriter datagram = new FrameWriter().varint(received);
        boolean carrying = due && outbox.copyUrgent(datagram, link.maxDatagram() - MAX_HEADER);
        if (due) {
            urgentCount = newest;
            pause = fresh ? FIRST_REPEAT : Math.min(LAST_REPEAT, 2 * pause);
            repeatAt = carrying ? now + pause : Clock.NEVER;
        }
        if (!carrying && !ackOwed) {
            return 0;
        }
        ackOwed = false;
        link.sendDatagram(datagram.body());
        return datagram.size();
    }
}
