package dev.tickwire.core.event;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Listeners to one kind of event, called in the order they were added. Any thread may add and cancel.
 *
 * <p>One that is cancelled during an event is not called again, not even for that event. One that is added during an
 * event hears the next. One that throws is logged, and the others still run.
 */
public final class Listeners<E> {
    private static final Logger LOG = LoggerFactory.getLogger(Listeners.class);

    private final List<Entry> entries = new CopyOnWriteArrayList<>();

    public Subscription add(Consumer<? super E> listener) {
        Entry entry = new Entry(listener);
        entries.add(entry);
        return entry;
    }

    public void emit(E event) {
        for (Entry entry : entries) {
            if (!entry.cancelled) {
                try {
                    entry.listener.accept(event);
                } catch (RuntimeException e) {
                    LOG.error("A listener for {} failed", event.getClass().getSimpleName(), e);
                }
            }
        }
    }

    public int size() {
        return entries.size();
    }

    private final class Entry implements Subscription {
        final Consumer<? super E> listener;
        volatile boolean cancelled;

        Entry(Consumer<? super E> listener) {
            this.listener = listener;
        }

        @Override
        public void cancel() {
            cancelled = true;
            entries.remove(this);
        }
    }
}
