package dev.tickwire.lockstep.sim;

/**
 * What every simulation of a match is built from. Players arrive later, as {@link SeatChange}s.
 *
 * @param seed the source of all randomness
 * @param slots how many players the room holds; slots count from 0
 */
public record Start<T>(long seed, int slots, T settings) {}
