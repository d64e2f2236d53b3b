package dev.tickwire.lockstep.sim;

/** A player came or went. Every simulation hears of it in the same frame. */
public record SeatChange(int slot, Kind kind, String name) {
    public enum Kind {
        /** Took the slot. Those who are there at the start join in frame 1. */
        JOINED,
        /** Lost the connection, and keeps the slot. */
        AWAY,
        /** Returned after being away. */
        BACK,
        /** Gave up the slot, which someone else may take. */
        LEFT
    }
}
