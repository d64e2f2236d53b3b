package dev.tickwire.net;

import dev.tickwire.core.message.Encoded;
import dev.tickwire.core.message.MessageType;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.internal.Driver;
import dev.tickwire.core.session.internal.Endpoint;
import dev.tickwire.core.session.internal.SessionHost;
import java.util.function.Function;

/** One session on the server: turns what happens to it into events, in the order that the game is promised. */
final class ServerSession implements SessionHost {
    /** With this many requests unanswered, a session's next message waits. */
    private static final int MAX_OPEN_REQUESTS = 64;

    final Driver driver;
    final ResumeToken token = new ResumeToken();

    private final SessionTable table;
    private final Dispatcher dispatcher;
    /** The game hears of a session once the client has shown that it got our handshake. */
    private volatile boolean announced;

    private boolean told;
    private boolean away;
    private int openRequests;

    ServerSession(SessionTable table, Dispatcher dispatcher, Function<SessionHost, Driver> newDriver) {
        this.table = table;
        this.dispatcher = dispatcher;
        this.driver = newDriver.apply(this);
    }

    Endpoint endpoint() {
        return driver.session();
    }

    boolean isAnnounced() {
        return announced;
    }

    @Override
    public void onMessage(MessageType<?> type, Object message, long requestId) {
        dispatcher.dispatch(this, type, message, requestId);
    }

    @Override
    public void onHandled(MessageType<?> type, long nanos) {
        Dispatcher.reportIfSlow(type, nanos);
    }

    @Override
    public void onSent(Encoded message) {
        dispatcher.onSent(endpoint(), message);
    }

    synchronized void requestBegan(long requestId) {
        if (++openRequests == mostOpen(requestId)) {
            endpoint().inbox().hold();
        }
    }

    synchronized void requestEnded(long requestId) {
        if (openRequests-- == mostOpen(requestId)) {
            endpoint().inbox().release();
        }
    }

    /** Without request ids, only the order tells which reply is which. */
    private static int mostOpen(long requestId) {
        return requestId == IMPLICIT_REQUEST ? 1 : MAX_OPEN_REQUESTS;
    }

    @Override
    public void onConfirmed() {
        token.confirm();
        Endpoint session = endpoint();
        if (!announced && session.isOpen()) {
            announced = true;
            session.inbox().add(() -> {
                told = true;
                dispatcher.connects.emit(session);
            });
        } else if (away) {
            session.inbox().add(() -> {
                dispatcher.rooms.onResumed(session);
                dispatcher.resumes.emit(session);
            });
        }
        away = false;
    }

    @Override
    public void onInterrupted(String cause) {
        Endpoint session = endpoint();
        if (table.isStopping()) {
            driver.abort(SessionTable.SHUTDOWN);
        } else if (announced && !away) {
            away = true;
            session.inbox().add(() -> {
                dispatcher.rooms.onInterrupted(session);
                dispatcher.interruptions.emit(session);
            });
        }
    }

    @Override
    public void onClosing(CloseReason reason) {
        Endpoint session = endpoint();
        session.inbox().end(() -> {
            if (told) {
                dispatcher.rooms.onClosed(session, reason);
                dispatcher.closes.emit(new Dispatcher.Closing(session, reason));
            }
        });
    }

    @Override
    public void onEnded(CloseReason reason) {
        table.remove(this);
    }
}
