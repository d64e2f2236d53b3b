package dev.tickwire.core.event;

import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.function.LongConsumer;

/**
 * One thread of events, and its clock. Each turn it reads its sockets, runs its tasks and timers, and writes. Any
 * thread may hand it a task; only its own may touch its timers.
 */
public interface Scheduler extends Clock, Executor {
    /** Whether the caller is on this scheduler's thread. */
    boolean inLoop();

    /** Makes a timer that is not yet set. */
    Timers.Timer timer(Runnable task);

    /** Runs the task after this turn's reads and tasks, or this timer, so that their output leaves in one write. */
    void afterTurn(Runnable task);

    /** Runs the task at once if the caller is on this thread, and otherwise hands it over. */
    default void runInLoop(Runnable task) {
        if (inLoop()) {
            task.run();
        } else {
            execute(task);
        }
    }

    /** Runs the task once. Call this, and cancel it, on this thread. */
    default Subscription after(Duration delay, Runnable task) {
        Timers.Timer timer = timer(task);
        timer.setAt(nowNanos() + delay.toNanos());
        return timer;
    }

    /**
     * Runs the task on a schedule that does not drift: late runs are made up for, unless they are over a second late.
     * Call this, and cancel it, on this thread.
     */
    default Subscription every(Duration period, Runnable task) {
        return every(nowNanos() + period.toNanos(), period, task, nanos -> {});
    }

    /** The same from a given time on. Before each run it tells {@code lateness} by how many nanoseconds it is late. */
    default Subscription every(long first, Duration period, Runnable task, LongConsumer lateness) {
        return new Repeater(this, first, period, task, lateness);
    }
}
