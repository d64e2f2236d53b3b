package dev.tickwire.net.room;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Who may be in a room, and when. Set them in the room's constructor, or change them later on its thread. */
public final class RoomRules {
    private final Runnable onChange;
    int capacity = 16;
    int spectators;
    int teams;
    boolean joinWhilePlaying;
    boolean ownerStarts;
    boolean readyCheck;
    boolean keepWhenEmpty;
    boolean hideMembers;

    @Nullable
    Duration holdSeats;

    RoomRules(Runnable onChange) {
        this.onChange = onChange;
    }

    /** The most players. The default is 16. */
    public RoomRules capacity(int players) {
        capacity = atLeast(1, "capacity", players);
        return changed();
    }

    /** The most spectators, who may also come in during a match. The default is none. */
    public RoomRules spectators(int most) {
        spectators = atLeast(0, "spectators", most);
        return changed();
    }

    /** Splits the players into teams, numbered from 1. A joiner goes to the smallest, the lowest on a tie. */
    public RoomRules teams(int count) {
        teams = atLeast(0, "teams", count);
        return changed();
    }

    /** Whether players may come in during a match. By default they may not. */
    public RoomRules joinWhilePlaying(boolean allowed) {
        joinWhilePlaying = allowed;
        return changed();
    }

    /** Lets the owner start the match with {@link RoomRequest.Start}. Otherwise only the room's code can. */
    public RoomRules ownerStarts() {
        ownerStarts = true;
        return changed();
    }

    /** Refuses the owner's start until every other player is ready. */
    public RoomRules readyCheck() {
        readyCheck = true;
        return changed();
    }

    /**
     * Tells each member only of itself, as a large world should: otherwise every coming and going is sent to all. Set
     * it in the constructor.
     */
    public RoomRules hideMembers() {
        hideMembers = true;
        return changed();
    }

    /** Keeps the room open with nobody in it, until its code closes it. */
    public RoomRules keepWhenEmpty() {
        keepWhenEmpty = true;
        return changed();
    }

    /**
     * How long, during a match, a seat is kept after its session is lost. By default it is kept to the match's end, so
     * an endless match should set this.
     */
    public RoomRules holdSeats(Duration time) {
        atLeast(0, "holdSeats in ms", time.toMillis());
        holdSeats = time;
        return changed();
    }

    private static int atLeast(int least, String name, long value) {
        if (value < least) {
            throw new IllegalArgumentException(name + " is " + value + "; it must be at least " + least);
        }
        return (int) value;
    }

    private RoomRules changed() {
        onChange.run();
        return this;
    }
}
