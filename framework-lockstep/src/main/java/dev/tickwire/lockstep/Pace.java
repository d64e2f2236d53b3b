package dev.tickwire.lockstep;

import java.util.List;

/** Holds a strict match back for its slowest player, up to a limit. */
final class Pace {
    private final int delay;
    private final int limit;
    private int waited;

    Pace(int delay, int limitInTicks) {
        this.delay = delay;
        this.limit = limitInTicks;
    }

    /** Called once a tick. */
    boolean mayClose(long frame, List<Peer> peers) {
        boolean blocked = false;
        for (Peer peer : peers) {
            // Its commands for this frame are those it gave at frame - delay, so it must be past that one.
            boolean ready = peer.ran > frame - delay;
            peer.awaited = peer.isPlayer() && !peer.away && (ready || (peer.awaited && waited < limit));
            blocked |= peer.awaited && !ready;
        }
        waited = blocked ? waited + 1 : 0;
        return !blocked;
    }
}
