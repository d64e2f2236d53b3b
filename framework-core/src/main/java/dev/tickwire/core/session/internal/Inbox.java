package dev.tickwire.core.session.internal;

import dev.tickwire.core.event.Clock;
import dev.tickwire.core.message.MessageType;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A session's messages and events on their way to the application, which gets them one at a time and in order on the
 * inbox's home: a loop, or a client's {@code update()}. Reading is for the link's loop, and the rest for any thread.
 */
public final class Inbox {
    private static final Logger LOG = LoggerFactory.getLogger(Inbox.class);

    /** So that empty messages are not free. */
    private static final int ITEM_OVERHEAD = 128;

    /** From this many bytes on, a server's messages wait {@link Undecoded}. */
    private static final int CROWD = 8 * 1024;

    private final SessionConfig config;
    private final SessionHost host;
    private final Clock clock;
    private final Runnable onRoom;
    /** Keyed, so that a {@code LATEST} value can replace the one that still waits. */
    private @Nullable Map<Object, Item> items;

    private Executor home;
    private long bytes;
    private int holds;
    private boolean draining;
    private boolean refusingMessages;
    private boolean ended;
    private volatile boolean deferring;
    private volatile boolean full;
    private volatile boolean crowded;
    /** The home while nothing waits. A caller that is on it may skip the queue, and the lock. */
    private volatile @Nullable Executor idleHome;

    // For the link's loop: the type of the messages that it is delivering itself, and since when.
    private @Nullable MessageType<?> handling;
    private long handlingSince;

    Inbox(SessionConfig config, SessionHost host, Clock clock, Executor home, Runnable onRoom) {
        this.config = config;
        this.host = host;
        this.clock = clock;
        this.home = home;
        this.onRoom = onRoom;
        this.idleHome = home;
    }

    void beginRead(long now) {
        handlingSince = now;
    }

    /** Delivers a message that was just read, at once if this loop is the home and nothing waits. */
    public void deliver(MessageType<?> type, Object message, long requestId, int size, Executor loop) {
        if (idleHome == loop) {
            if (type != handling) {
                endRead();
                handling = type;
            }
            host.onMessage(type, message, requestId);
        } else {
            Object key = requestId > 0 ? null : type.keyOf(message);
            addMessage(key, size, () -> deliverQueued(type, message, requestId));
        }
    }

    /** Messages of one type in one read are timed together: the clock costs a sixth as much as a small message. */
    void endRead() {
        if (handling != null) {
            long now = clock.nowNanos();
            host.onHandled(handling, now - handlingSince);
            handlingSince = now;
            handling = null;
        }
    }

    void deliverQueued(MessageType<?> type, Object message, long requestId) {
        long since = clock.nowNanos();
        host.onMessage(type, message, requestId);
        host.onHandled(type, clock.nowNanos() - since);
    }

    /** Whether a message of this size, arriving on this loop, should be queued {@link Undecoded}. */
    public boolean wantsBytes(int size, Executor loop) {
        return (size >= CROWD || crowded) && config.isServer && idleHome != loop;
    }

    boolean isFull() {
        return full;
    }

    public void addMessage(@Nullable Object key, int size, Runnable delivery) {
        Item item = new Item(delivery, size + ITEM_OVERHEAD);
        change(() -> {
            if (!refusingMessages) {
                put(key == null ? item : key, item);
            }
        });
    }

    /** Queues an event, unless the last one has been queued. */
    public void add(Runnable event) {
        Item item = new Item(event, 0);
        change(() -> put(item, item));
    }

    /** Queues the last event. */
    public void end(Runnable event) {
        Item item = new Item(event, 0);
        change(() -> {
            put(item, item);
            ended = true;
        });
    }

    /** Delivers nothing until each hold is released. */
    public void hold() {
        change(() -> holds++);
    }

    public void release() {
        change(() -> holds--);
    }

    /**
     * Keeps messages waiting, so that handlers do not answer a peer faster than it reads. It gives way when the inbox
     * fills, since the acknowledgements that would end it are then stuck behind them. Returns whether it changed.
     */
    boolean deferMessages(boolean defer) {
        if (deferring == defer) {
            return false;
        }
        change(() -> deferring = defer);
        return true;
    }

    public void moveTo(Executor newHome) {
        change(() -> home = newHome);
    }

    public synchronized Executor home() {
        return home;
    }

    /** Drops the messages that wait and all later ones. Events still go through. */
    void refuseMessages() {
        change(() -> {
            refusingMessages = true;
            if (items != null) {
                items.values().removeIf(item -> item.size > 0);
            }
            account(-bytes);
        });
    }

    synchronized long heldBytes() {
        return bytes;
    }

    private void put(Object key, Item item) {
        if (ended) {
            return;
        }
        if (items == null) {
            items = new LinkedHashMap<>();
        }
        // Removed first, so that the new value takes its own place in the order.
        Item replaced = key == item ? null : items.remove(key);
        items.put(key, item);
        account(item.size - (replaced == null ? 0L : replaced.size));
    }

    private void account(long change) {
        bytes += change;
        crowded = bytes >= CROWD;
        config.budget.add(change);
        int limit = config.limits.maxUndeliveredBytes();
        if (bytes >= limit) {
            full = true;
        } else if (full && bytes <= limit / 2) {
            full = false;
            onRoom.run();
        }
    }

    /** Makes a change under the lock, then starts delivery outside it: the home may run a task at once. */
    private void change(Runnable change) {
        Executor start;
        synchronized (this) {
            change.run();
            start = !draining && hasDeliverable() ? home : null;
            draining |= start != null;
            publishIdle();
        }
        if (start != null) {
            start.execute(() -> drain(start));
        }
    }

    private boolean hasDeliverable() {
        if (items != null && items.isEmpty()) {
            items = null;
        }
        return items != null
                && holds == 0
                && (!deferring || full || items.values().iterator().next().size == 0);
    }

    private void publishIdle() {
        idleHome = draining || holds > 0 || deferring || refusingMessages || ended ? null : home;
    }

    private void drain(Executor here) {
        for (long delivered = 0; ; delivered++) {
            Item item = null;
            Executor next;
            synchronized (this) {
                if (!hasDeliverable() || items == null) {
                    draining = false;
                    publishIdle();
                    return;
                }
                next = home;
                if (next == here && delivered < config.deliveriesPerTurn) {
                    Iterator<Item> oldest = items.values().iterator();
                    item = oldest.next();
                    oldest.remove();
                    account(-item.size);
                }
            }
            if (item == null) {
                next.execute(() -> drain(next));
                return;
            }
            run(item, next);
        }
    }

    private void run(Item item, Executor here) {
        try {
            item.task.run();
        } catch (RuntimeException e) {
            LOG.error("Delivering an event failed", e);
        } catch (Error e) {
            // The caller should see it, and what waits should still be delivered.
            here.execute(() -> drain(here));
            throw e;
        }
    }

    /** Equal only to itself, so that it can be its own key. */
    private static final class Item {
        final Runnable task;
        final int size;

        Item(Runnable task, int size) {
            this.task = task;
            this.size = size;
        }
    }
}
