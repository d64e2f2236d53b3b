package dev.tickwire.core.session.internal;

import dev.tickwire.core.event.Clock;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.message.Reply;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The requests of one session that wait for an answer. Futures complete outside the lock, on the caller's thread. */
public final class Requests {
    /** Oldest first, and so in order of deadline. */
    private final Map<Long, Pending<?>> pending = new LinkedHashMap<>();

    private long lastId;
    private @Nullable Refusal ending;

    /** Returns the id to send. If the session is over, the future is refused at once. */
    public <R> long open(Class<R> replyType, CompletableFuture<Reply<R>> future, long deadline) {
        Refusal over;
        synchronized (this) {
            over = ending;
            if (over == null) {
                pending.put(++lastId, new Pending<>(replyType, future, deadline));
                return lastId;
            }
        }
        future.complete(Reply.refuse(over));
        return SessionHost.NO_REQUEST;
    }

    public void complete(long id, Reply<?> reply) {
        Pending<?> request;
        synchronized (this) {
            request = pending.remove(id);
        }
        if (request != null) {
            request.complete(reply);
        }
    }

    public synchronized long nextDeadline() {
        return pending.isEmpty() ? Clock.NEVER : pending.values().iterator().next().deadline;
    }

    /** {@link Long#MAX_VALUE} if none waits. */
    public synchronized long oldestId() {
        return pending.isEmpty() ? Long.MAX_VALUE : pending.keySet().iterator().next();
    }

    public void expire(long now) {
        refuseUpTo(now, Refusal.of(Refusal.Code.TIMED_OUT, "The server did not answer in time"));
    }

    public void close(Refusal refusal) {
        synchronized (this) {
            ending = refusal;
        }
        refuseUpTo(Long.MAX_VALUE, refusal);
    }

    private void refuseUpTo(long deadline, Refusal refusal) {
        List<Pending<?>> due = new ArrayList<>();
        synchronized (this) {
            for (Iterator<Pending<?>> oldest = pending.values().iterator(); oldest.hasNext(); oldest.remove()) {
                Pending<?> request = oldest.next();
                if (request.deadline > deadline) {
                    break;
                }
                due.add(request);
            }
        }
        due.forEach(request -> request.complete(Reply.refuse(refusal)));
    }

    private record Pending<R>(Class<R> replyType, CompletableFuture<Reply<R>> future, long deadline) {
        void complete(Reply<?> reply) {
            if (reply.isOk() && !replyType.isInstance(reply.value())) {
                String got = reply.value().getClass().getSimpleName();
                future.complete(Reply.refuse(
                        Refusal.Code.FAILED, "The server answered with " + got + ", not " + replyType.getSimpleName()));
            } else {
                future.complete(reply.map(replyType::cast));
            }
        }
    }
}
