package dev.tickwire.net;

import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.session.CloseReason;

/**
 * What happens to a client's session. After {@code connect} comes either one {@link ConnectFailed}, or
 * {@link Connected}, then messages and other events, then one {@link Closed}.
 */
public sealed interface NetEvent {
    record Connected() implements NetEvent {}

    /** No session began, and what was sent meanwhile went nowhere. */
    record ConnectFailed(CloseReason reason) implements NetEvent {}

    /** The connection broke, and the client is making another. Go on sending: nothing is lost if it succeeds. */
    record Interrupted(String cause) implements NetEvent {}

    record Resumed() implements NetEvent {}

    /** The server did not take a message that was sent with {@code send}. */
    record Refused(Refusal refusal) implements NetEvent {}

    record Closed(CloseReason reason) implements NetEvent {}
}
