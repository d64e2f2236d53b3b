package dev.tickwire.net;

import dev.tickwire.core.event.Listeners;
import dev.tickwire.core.event.Scheduler;
import dev.tickwire.core.event.Subscription;
import dev.tickwire.core.message.Answer;
import dev.tickwire.core.message.Encoded;
import dev.tickwire.core.message.MessageType;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Interceptor;
import dev.tickwire.core.session.Limits;
import dev.tickwire.core.session.Session;
import dev.tickwire.core.session.internal.Endpoint;
import dev.tickwire.core.session.internal.Handlers;
import dev.tickwire.core.session.internal.SessionHost;
import dev.tickwire.net.room.internal.RoomHost;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a server's game code for each message: interceptors, then the sender's room or else the server's handler. */
final class Dispatcher {
    private static final Logger LOG = LoggerFactory.getLogger(NetServer.class);
    private static final long SLOW_HANDLER_NANOS = 100_000_000;
    private static final Reply<?> FAILED = Reply.refuse(Refusal.Code.FAILED, "The server failed to handle the request");
    private static final Reply<?> TIMED_OUT = Reply.refuse(Refusal.Code.TIMED_OUT, "The server did not finish in time");

    /** The end of a session, for listeners. */
    record Closing(Session session, CloseReason reason) {}

    final Listeners<Session> connects;
    final Listeners<Session> interruptions;
    final Listeners<Session> resumes;
    final Listeners<Closing> closes;
    final RoomHost.Hooks rooms;

    private final Handlers<Session> handlers;
    private final Interceptor[] interceptors;
    private final Limits limits;
    private final Set<MessageType<?>> reportedUnhandled = ConcurrentHashMap.newKeySet();

    Dispatcher(NetServer.Builder builder, RoomHost.Hooks rooms) {
        this.connects = builder.connects;
        this.interruptions = builder.interruptions;
        this.resumes = builder.resumes;
        this.closes = builder.closes;
        this.handlers = builder.handlers;
        this.interceptors = List.copyOf(builder.interceptors).toArray(Interceptor[]::new);
        this.limits = builder.limits;
        this.rooms = rooms;
        handlers.bind(builder.protocol);
    }

    void dispatch(ServerSession from, MessageType<?> type, Object message, long requestId) {
        Endpoint session = from.endpoint();
        try {
            Refusal refusal = intercept(session, message);
            Answer<?> answer = refusal == null ? handle(session, type, message, requestId) : null;
            if (refusal != null) {
                session.reply(requestId, message, Reply.refuse(refusal));
            } else if (answer instanceof Answer.Later<?> later) {
                // Only a wire format needs the request again, and it has one open at a time. Others need not be kept.
                await(from, later, type, requestId == SessionHost.IMPLICIT_REQUEST ? message : type, requestId);
            } else if (answer instanceof Reply<?> reply) {
                answer(session, reply, message, requestId);
            }
        } catch (Throwable e) {
            fail(session, type, message, requestId, e);
        }
    }

    static void reportIfSlow(MessageType<?> type, long nanos) {
        if (nanos >= SLOW_HANDLER_NANOS) {
            LOG.warn("The handler for {} held up its loop for {} ms", type, nanos / 1_000_000);
        }
    }

    private @Nullable Refusal intercept(Session session, Object message) {
        for (Interceptor interceptor : interceptors) {
            Refusal refusal = interceptor.received(session, message);
            if (refusal != null) {
                return refusal;
            }
        }
        return null;
    }

    private @Nullable Answer<?> handle(Session session, MessageType<?> type, Object message, long requestId) {
        Handlers.Handler<Session> handler = handlers.find(type);
        boolean forRoom = rooms.handles(session, type);
        if (!forRoom && handler == null) {
            // Often harmless: a position that was on its way when its player left the room.
            if (reportedUnhandled.add(type)) {
                LOG.info("No handler for {} where {} is; later ones are not logged", type, session);
            }
            return type.replyType() != null || requestId > 0
                    ? Reply.refuse(Refusal.Code.UNHANDLED, "The server does not take " + type + " here")
                    : null;
        }
        Answer<?> answer =
                forRoom || handler == null ? rooms.handle(session, type, message) : handler.handle(session, message);
        return answer == null && requestId > 0
                ? Reply.refuse(Refusal.Code.UNHANDLED, type + " is handled as a message, and has no reply")
                : answer;
    }

    /** A request that came by {@code send} has nobody waiting for its value; a refusal is still told. */
    private static void answer(Endpoint session, Reply<?> reply, Object request, long requestId) {
        if (requestId != SessionHost.NO_REQUEST || !reply.isOk()) {
            session.reply(requestId, request, reply);
        }
    }

    private void await(ServerSession from, Answer.Later<?> later, MessageType<?> type, Object request, long requestId) {
        Endpoint session = from.endpoint();
        CompletableFuture<Reply<?>> outcome = new CompletableFuture<>();
        Scheduler home = (Scheduler) session.inbox().home();
        from.requestBegan(requestId);
        home.runInLoop(() -> {
            Subscription deadline = home.after(limits.requestTimeout(), () -> outcome.complete(TIMED_OUT));
            outcome.whenComplete((reply, error) -> home.runInLoop(deadline::cancel));
        });
        outcome.thenAccept(reply -> answer(session, reply, request, requestId)).whenComplete((sent, error) -> {
            if (error != null) {
                fail(session, type, request, requestId, error);
            }
            from.requestEnded(requestId);
        });
        later.reply().whenComplete((reply, error) -> {
            if (error == null) {
                outcome.complete(reply);
            } else {
                outcome.completeExceptionally(error);
            }
        });
    }

    private static void fail(Endpoint session, MessageType<?> type, Object message, long requestId, Throwable error) {
        LOG.error("The handler for {} failed", type, error);
        session.reply(requestId, message, FAILED);
    }

    void onSent(Session session, Encoded message) {
        for (Interceptor interceptor : interceptors) {
            interceptor.sent(session, message);
        }
    }
}
