package dev.tickwire.lockstep;

import dev.tickwire.core.session.SessionStats;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Bulky messages that go out only as fast as the peer takes them, so that live frames and commands still get through. */
final class Backlog {
    private static final int MOST_IN_FLIGHT = 256 << 10;
    private static final int MOST_AT_ONCE = MOST_IN_FLIGHT / Snapshot.CHUNK_BYTES;

    private final Queue<Object> waiting = new ArrayDeque<>();

    void add(Collection<?> messages) {
        waiting.addAll(messages);
    }

    void clear() {
        waiting.clear();
    }

    boolean isEmpty() {
        return waiting.isEmpty();
    }

    void sendSome(Consumer<Object> out, Supplier<SessionStats> stats) {
        for (int i = 0; i < MOST_AT_ONCE && !waiting.isEmpty() && stats.get().queuedBytes() < MOST_IN_FLIGHT; i++) {
            out.accept(waiting.remove());
        }
    }
}
