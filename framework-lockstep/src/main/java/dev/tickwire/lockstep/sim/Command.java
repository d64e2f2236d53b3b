package dev.tickwire.lockstep.sim;

/** What the player in a slot ordered. The server fills in the slot, so nobody can speak for another. */
public record Command<C>(int slot, C value) {}
