package dev.tickwire.core.session.internal;

import dev.tickwire.core.message.Encoded;
import dev.tickwire.core.message.MessageType;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.CloseReason;

/** The client or the server, as one of its sessions sees it. */
public interface SessionHost {
    /** The request id of a plain message. */
    long NO_REQUEST = 0;
    /** The request id in a format without ids, where any message may get a reply. */
    long IMPLICIT_REQUEST = -1;

    /** Runs in the order of the inbox. */
    void onMessage(MessageType<?> type, Object message, long requestId);

    /** Handling one or more messages of this type took this long. */
    default void onHandled(MessageType<?> type, long nanos) {}

    /** Runs in the order of the inbox. With {@link #NO_REQUEST}, a plain message was refused. */
    default void onReply(long requestId, Reply<?> reply) {}

    /** Runs on the thread that sent it. */
    default void onSent(Encoded message) {}

    /** The first frame has arrived on a new link. Runs on the link's loop, before that frame is delivered. */
    default void onConfirmed() {}

    /** The link is gone, but the session may resume. Runs on the link's loop. */
    void onInterrupted(String cause);

    /** No more messages can be sent or will be received. Runs once, on any thread. */
    default void onClosing(CloseReason reason) {}

    /** The last bytes have gone or were given up. Runs once, on the link's loop. */
    void onEnded(CloseReason reason);
}
