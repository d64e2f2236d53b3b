package dev.tickwire.core.session.internal;

import java.util.concurrent.atomic.AtomicLong;

/** The bytes that all the sessions of one server hold in buffers. */
public final class MemoryBudget {
    private final AtomicLong used = new AtomicLong();
    private final long limit;
    private final Runnable shed;

    /** Calls {@code shed}, on any thread but under no session's lock, when too much is held. */
    public MemoryBudget(long limit, Runnable shed) {
        this.limit = limit;
        this.shed = shed;
    }

    public static MemoryBudget unlimited() {
        return new MemoryBudget(Long.MAX_VALUE, () -> {});
    }

    public void add(long bytes) {
        if (bytes != 0) {
            used.addAndGet(bytes);
        }
    }

    public long used() {
        return used.get();
    }

    public boolean isExceeded() {
        return used.get() > limit;
    }

    void enforce() {
        if (isExceeded()) {
            shed.run();
        }
    }
}
