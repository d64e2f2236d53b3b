package dev.tickwire.lockstep;

import dev.tickwire.core.session.Session;
import org.jspecify.annotations.Nullable;

/** What a match knows of one client. A new process that takes a seat back is a new peer. */
final class Peer {
    static final int SPECTATOR = -1;

    final Backlog backlog = new Backlog();
    /** What the backlog is made from, until that has gone out. */
    FrameLog.@Nullable Tail tail;

    boolean away;

    /** It needs a state to start over from. */
    boolean wantsBegin = true;
    /** The newest frame when it last started over; -1 before the first time. What it reports up to here may be old. */
    long beganAt = -1;
    /** The first tick at which it may start over again. */
    long nextBegin;

    /** Its checksums differed, and the states are being fetched. */
    boolean questioned;

    int desyncs;
    long reportedThrough;

    /** In a strict match: the last frame it ran, and whether the room waits for it. */
    long ran;

    boolean awaited;

    private final int slot;
    private final String name;
    private final Session session;

    Peer(int slot, String name, Session session) {
        this.slot = slot;
        this.name = name;
        this.session = session;
    }

    int slot() {
        return slot;
    }

    String name() {
        return name;
    }

    Session session() {
        return session;
    }

    boolean isPlayer() {
        return slot != SPECTATOR;
    }

    /** Whether its state is, as far as we know, the match's. */
    boolean isInStep() {
        return !wantsBegin && !questioned;
    }
}
