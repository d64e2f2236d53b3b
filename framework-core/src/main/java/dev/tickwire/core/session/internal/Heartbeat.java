package dev.tickwire.core.session.internal;

import dev.tickwire.core.event.Clock;
import dev.tickwire.core.session.Link;
import java.io.IOException;

/** PING and PONG, and what they measure: the round trip, its jitter and the peer's clock. */
public final class Heartbeat {
    /** A PONG may wait this long for other output to share a write with. It says how long it waited. */
    static final long PONG_PATIENCE = 100_000_000;

    private static final long MICRO = 1000;

    private final long interval;
    private long pingAt;
    private long owedEcho = -1;
    private long owedSince;
    private long pongAt = Clock.NEVER;

    private volatile long roundTrip;
    private volatile long jitter;
    private volatile long clockOffset;
    private long bestRoundTrip = -1;
    private long bestAt;

    Heartbeat(long interval) {
        this.interval = interval;
    }

    void pingNow() {
        pingAt = 0;
    }

    /** A new link may take another route, and an old PING is not its to answer. */
    void restart() {
        pingNow();
        owedEcho = -1;
        pongAt = Clock.NEVER;
    }

    long deadline() {
        return Math.min(pingAt, pongAt);
    }

    /** Writes what is due and, beside other output, what soon will be. Returns the bytes written. */
    int write(Link link, long now, boolean hasCompany) {
        if (!hasCompany && now < deadline()) {
            return 0;
        }
        int written = 0;
        if (owedEcho >= 0) {
            FrameWriter pong = new FrameWriter().varint(owedEcho).varint((now - owedSince) / MICRO);
            written += write(link, pong.varint(now / MICRO).frame(Frames.PONG));
            owedEcho = -1;
            pongAt = Clock.NEVER;
        }
        if (now >= pingAt - interval / 8) {
            written += write(link, new FrameWriter().varint(now / MICRO).frame(Frames.PING));
            pingAt = now + interval;
        }
        return written;
    }

    private static int write(Link link, byte[] frame) {
        link.write(frame);
        return frame.length;
    }

    void onPing(FrameReader frame, long now, boolean expectCompany) throws IOException {
        owedEcho = frame.varint();
        owedSince = now;
        pongAt = Math.min(pongAt, expectCompany ? now + PONG_PATIENCE : now);
    }

    void onPong(FrameReader frame, long now) throws IOException {
        long elapsed = now / MICRO - frame.varint();
        long waited = frame.varint();
        long peerClock = frame.varint();
        if (elapsed >= 0) {
            sample(Math.max(0, elapsed - waited) * MICRO, peerClock * MICRO, now);
        }
    }

    /** Takes in one round trip, at the end of which the peer's clock read {@code peerClock} half a trip ago. */
    public void sample(long trip, long peerClock, long now) {
        boolean first = bestRoundTrip < 0;
        jitter = first ? 0 : jitter + (Math.abs(trip - roundTrip) - jitter) / 4;
        roundTrip = first ? trip : roundTrip + (trip - roundTrip) / 4;

        // The quickest trip gives the truest offset. It ages, since clocks drift and routes change, and it is void
        // once a sample differs by more than the two trips can explain.
        long offset = peerClock + trip / 2 - now;
        long aged = bestRoundTrip + (now - bestAt) / 500;
        if (first || trip <= aged || Math.abs(offset - clockOffset) > (trip + aged) / 2) {
            bestRoundTrip = trip;
            bestAt = now;
            clockOffset = offset;
        }
    }

    long roundTrip() {
        return roundTrip;
    }

    long jitter() {
        return jitter;
    }

    /** The round trip with the queues empty. */
    long bestRoundTrip() {
        return Math.max(0, bestRoundTrip);
    }

    /** What to add to our clock to read the peer's. */
    public long clockOffset() {
        return clockOffset;
    }
}
