package dev.tickwire.core.event;

import java.util.Arrays;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Tasks ordered by deadline, for one thread. It is a heap whose entries know their place, so that moving or cancelling
 * a timer allocates nothing and leaves nothing behind.
 */
public final class Timers {
    private static final Logger LOG = LoggerFactory.getLogger(Timers.class);

    private Timer[] heap = new Timer[16];
    private int size;
    private long nextOrder;

    /** Makes a timer that is not yet set. */
    public Timer timer(Runnable task) {
        return new Timer(task);
    }

    public long nextDeadline() {
        return size == 0 ? Clock.NEVER : heap[0].deadline;
    }

    /** Runs what is due, earliest first. A timer set meanwhile waits for the next call. */
    public void runDue(long now) {
        runDue(now, () -> {});
    }

    /** The same, with something to run after each timer. */
    public void runDue(long now, Runnable afterEach) {
        long setBefore = nextOrder;
        while (size > 0 && heap[0].deadline <= now && heap[0].order < setBefore) {
            Timer due = heap[0];
            due.cancel();
            try {
                due.task.run();
            } catch (RuntimeException e) {
                LOG.error("A timer failed", e);
            }
            afterEach.run();
        }
    }

    private void settle(Timer timer, int from) {
        int at = from;
        while (at > 0 && timer.precedes(heap[(at - 1) / 2])) {
            put(heap[(at - 1) / 2], at);
            at = (at - 1) / 2;
        }
        for (int child = 2 * at + 1; child < size; child = 2 * at + 1) {
            if (child + 1 < size && heap[child + 1].precedes(heap[child])) {
                child++;
            }
            if (!heap[child].precedes(timer)) {
                break;
            }
            put(heap[child], at);
            at = child;
        }
        put(timer, at);
    }

    private void put(Timer timer, int index) {
        heap[index] = timer;
        timer.index = index;
    }

    /** A task that runs once each time it is set. */
    public final class Timer implements Subscription {
        private final Runnable task;
        private long deadline = Clock.NEVER;
        private long order;
        private int index = -1;

        private Timer(Runnable task) {
            this.task = task;
        }

        /** {@link Clock#NEVER} while it is not set. */
        public long deadline() {
            return deadline;
        }

        public void setAt(long deadline) {
            this.deadline = deadline;
            order = nextOrder++;
            if (index < 0 && size == heap.length) {
                heap = Arrays.copyOf(heap, size * 2);
            }
            settle(this, index < 0 ? size++ : index);
        }

        /** Sets the timer, unless it is already set to run sooner. */
        public void setNoLaterThan(long deadline) {
            if (deadline < this.deadline) {
                setAt(deadline);
            }
        }

        @Override
        public void cancel() {
            if (index < 0) {
                return;
            }
            Timer last = heap[--size];
            heap[size] = null;
            if (last != this) {
                settle(last, index);
            }
            index = -1;
            deadline = Clock.NEVER;
        }

        private boolean precedes(Timer other) {
            return deadline != other.deadline ? deadline < other.deadline : order < other.order;
        }
    }
}
