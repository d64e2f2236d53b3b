package dev.tickwire.core.event;

import java.time.Duration;
import java.util.function.LongConsumer;

/** A timer that sets itself again. */
final class Repeater implements Subscription {
    private static final long MOST_TO_MAKE_UP = 1_000_000_000;

    private final Clock clock;
    private final long period;
    private final Runnable task;
    private final LongConsumer lateness;
    private final Timers.Timer timer;
    private long due;

    Repeater(Scheduler scheduler, long first, Duration period, Runnable task, LongConsumer lateness) {
        if (period.isNegative() || period.isZero()) {
            throw new IllegalArgumentException("A period must be positive, not " + period);
        }
        this.clock = scheduler;
        this.period = period.toNanos();
        this.task = task;
        this.lateness = lateness;
        this.due = first;
        this.timer = scheduler.timer(this::run);
        timer.setAt(due);
    }

    private void run() {
        long now = clock.nowNanos();
        lateness.accept(now - due);
        // Whole periods are skipped, so that the schedule keeps its phase.
        due += period + (now - due > MOST_TO_MAKE_UP ? (now - due) / period * period : 0);
        // Set first, so that the task may cancel it or throw.
        timer.setAt(due);
        task.run();
    }

    @Override
    public void cancel() {
        timer.cancel();
    }
}
