package dev.tickwire.net.sync;

/** What a {@link Replica} reports. By then it shows the whole update that the event came in. */
public sealed interface EntityEvent<E> {
    int id();

    /** It was made, or came into view. */
    record Added<E>(int id, E entity) implements EntityEvent<E> {}

    /** Changes that a slow link or the budget held back come as one. */
    record Changed<E>(int id, E before, E entity) implements EntityEvent<E> {}

    /** It is gone or out of view, or we left the room. */
    record Removed<E>(int id, E last) implements EntityEvent<E> {}
}
