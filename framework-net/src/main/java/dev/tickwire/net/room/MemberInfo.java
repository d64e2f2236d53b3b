package dev.tickwire.net.room;

/** A {@link Member} as the others see it. */
public record MemberInfo(
        int id, String name, int slot, int team, boolean spectator, boolean owner, boolean ready, boolean away) {}
