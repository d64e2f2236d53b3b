package dev.tickwire.lockstep.sim;

/**
 * A game's rules as a deterministic machine: the same start and the same frames give the same state everywhere.
 * Checksums, rejoin, rollback, replays and desync reports all derive from these three methods.
 *
 * @param <C> the commands that players give
 * @param <S> the whole state, as a protobuf message or a record
 */
public interface Simulation<C, S> {
    /** Advances by one frame. Commands come from other people's machines: ignore one that makes no sense. */
    void step(Frame<C> frame);

    /** Everything that later steps depend on. It is kept, so it must share nothing mutable with the simulation. */
    S snapshot();

    /** Becomes the given state, which may come from another instance. Copy what later steps will change. */
    void restore(S state);
}
