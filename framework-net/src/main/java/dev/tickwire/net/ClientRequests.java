package dev.tickwire.net;

import dev.tickwire.core.event.Timers;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.internal.Requests;
import dev.tickwire.net.transport.Loop;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;

/** A client session's unanswered requests, and the one timer that ends their wait. For any thread. */
final class ClientRequests {
    private final Requests requests = new Requests();
    private final Loop loop;
    private final long timeout;
    private final Executor inbox;
    private final Runnable onExpiry;
    private final Timers.Timer timer;
    private final AtomicBoolean timerSet = new AtomicBoolean();
    private boolean stopped;

    ClientRequests(Loop loop, Duration timeout, Executor inbox, Runnable onExpiry) {
        this.loop = loop;
        this.timeout = timeout.toNanos();
        this.inbox = inbox;
        this.onExpiry = onExpiry;
        this.timer = loop.timer(this::expire);
    }

    <R> long open(Class<R> replyType, CompletableFuture<Reply<R>> reply) {
        long id = requests.open(replyType, reply, loop.nowNanos() + timeout);
        if (timerSet.compareAndSet(false, true)) {
            loop.execute(this::watch);
        }
        return id;
    }

    void complete(long id, Reply<?> reply) {
        requests.complete(id, reply);
    }

    boolean awaitsAnyBefore(long id) {
        return requests.oldestId() < id;
    }

    void close(Refusal refusal) {
        requests.close(refusal);
    }

    /** For the loop. */
    void stopWatching() {
        stopped = true;
        timer.cancel();
    }

    private void watch() {
        // Cleared first: a request made from here on either shows below, or comes here itself.
        timerSet.set(false);
        long next = requests.nextDeadline();
        if (next != Loop.NEVER && !stopped) {
            timerSet.set(true);
            timer.setAt(next);
        }
    }

    private void expire() {
        long now = loop.nowNanos();
        // Through the inbox, so that a reply which has arrived but waits for update() still wins.
        inbox.execute(() -> {
            requests.expire(now);
            onExpiry.run();
            loop.execute(this::watch);
        });
    }
}
