package dev.tickwire.net.room;

import dev.tickwire.core.event.Subscription;
import dev.tickwire.core.message.Encoded;
import dev.tickwire.core.session.Identity;
import dev.tickwire.core.session.SendResult;
import dev.tickwire.core.session.Session;
import dev.tickwire.core.session.internal.Endpoint;
import org.jspecify.annotations.Nullable;

/** A player or spectator in a {@link Room}. It stays the same object when a new session takes its seat back. */
public final class Member {
    private static final SendResult GONE = new SendResult(SendResult.Status.CLOSED, "The member has no session");

    private final Room room;
    private final int id;
    private final String name;
    private final int slot;
    private final @Nullable Identity identity;
    final String key;

    @Nullable
    Endpoint session;

    int team;
    boolean owner;
    boolean ready;
    boolean away;

    /** Why the member is out, or null while it is in. */
    @Nullable
    String leftBecause;

    @Nullable
    Encoded lastView;

    @Nullable
    Subscription seatTimer;

    Member(Room room, int id, String name, int slot, @Nullable Identity identity, String key) {
        this.room = room;
        this.id = id;
        this.name = name;
        this.slot = slot;
        this.identity = identity;
        this.key = key;
    }

    public Room room() {
        return room;
    }

    /** From 1, and never used again in this room. */
    public int id() {
        return id;
    }

    public String name() {
        return name;
    }

    /** The session's identity when it joined. */
    public @Nullable Identity identity() {
        return identity;
    }

    /** The lowest place, from 0, that was free when the player joined; -1 for a spectator. */
    public int slot() {
        return slot;
    }

    /** From 1; 0 for a spectator, and in a room without teams. */
    public int team() {
        return team;
    }

    public boolean isSpectator() {
        return slot < 0;
    }

    public boolean isOwner() {
        return owner;
    }

    public boolean isReady() {
        return ready;
    }

    /** Out of reach, but keeping the seat. */
    public boolean isAway() {
        return away;
    }

    public boolean hasLeft() {
        return leftBecause != null;
    }

    /** Null after leaving, and while a lost player's seat is being held. */
    public @Nullable Session session() {
        return session;
    }

    /** See {@link Session#send}. What is sent while the session is interrupted arrives when it resumes. */
    public SendResult send(Object message) {
        return session == null ? GONE : session.send(message);
    }

    public MemberInfo info() {
        return new MemberInfo(id, name, slot, team, isSpectator(), owner, ready, away);
    }

    @Override
    public String toString() {
        return name + " (member " + id + ")";
    }
}
