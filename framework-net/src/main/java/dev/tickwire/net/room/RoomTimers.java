package dev.tickwire.net.room;

import dev.tickwire.core.event.Subscription;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The timers of one room, which end with it. */
final class RoomTimers {
    private final OpenRoom room;
    private final Set<Entry> running = new HashSet<>();

    RoomTimers(OpenRoom room) {
        this.room = room;
    }

    Subscription after(Duration delay, Runnable task) {
        return add(entry -> room.loop.after(delay, () -> {
            running.remove(entry);
            room.guard(task);
        }));
    }

    Subscription every(Duration period, Runnable task) {
        return every(room.loop.nowNanos() + period.toNanos(), period, task);
    }

    Subscription every(long first, Duration period, Runnable task) {
        return add(entry -> room.loop.every(first, period, () -> room.guard(task), room.registry::onTick));
    }

    private Subscription add(Function<Entry, Subscription> start) {
        if (!room.loop.inLoop()) {
            throw new IllegalStateException("A room's timers belong to its thread; get there with room.execute()");
        }
        Entry entry = new Entry();
        if (!room.closed) {
            entry.timer = start.apply(entry);
            running.add(entry);
        }
        return entry;
    }

    void cancelAll() {
        List.copyOf(running).forEach(Entry::cancel);
    }

    private final class Entry implements Subscription {
        Subscription timer = () -> {};

        @Override
        public void cancel() {
            room.loop.runInLoop(() -> {
                running.remove(this);
                timer.cancel();
            });
        }
    }
}
