package dev.tickwire.net;

import dev.tickwire.core.message.MessageType;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.net.room.Transfer;
import dev.tickwire.net.transport.Loop;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes a client to the server that has its room. It lets go of the old server only once the new one has taken the
 * ticket, so until then it can stay. Every step runs in the order of the old leg's inbox: the game gets all that the
 * old server said before anything from the new one.
 */
final class Move implements ClientLeg.Listener {
    private static final Logger LOG = LoggerFactory.getLogger(NetManager.class);
    /** How the old server ends a session that has moved on, unless it was stopping anyway. */
    private static final Set<CloseReason.Code> LET_GO = Set.of(CloseReason.Code.REPLACED, CloseReason.Code.SHUTDOWN);

    /** Hears one of the two. */
    interface Outcome {
        /** The session goes on over this leg, the new or the old. Its server has not seen the join or what followed. */
        void onSettled(ClientLeg on);

        void onLost(CloseReason reason);
    }

    private enum Stage {
        CONNECTING,
        PRESENTED,
        ADMITTED,
        OVER
    }

    final long joinId;

    private final ClientLeg from;
    private final @Nullable ClientLeg to;
    private final String ticket;
    private final Outcome outcome;
    /** What the new server said before it let us in. */
    private final List<Consumer<ClientLeg.Listener>> early = new ArrayList<>();

    private Stage stage = Stage.CONNECTING;
    private @Nullable CloseReason originEnd;

    Move(ClientLeg from, Transfer.Redirect redirect, long joinId, Outcome outcome) {
        this.from = from;
        this.joinId = joinId;
        this.outcome = outcome;
        this.ticket = redirect.ticket();
        this.to = from.onwardTo(redirect.addresses(), this);
    }

    void begin(Consumer<ClientLeg> start) {
        if (to == null) {
            inOrder(() -> fail("It has no address that this client may use"));
        } else {
            start.accept(to);
        }
    }

    /** Shows the new server the ticket, unless that has been done. */
    void present(Loop loop, Duration patience) {
        if (stage == Stage.CONNECTING && to != null) {
            stage = Stage.PRESENTED;
            to.send(joinId, to.endpoint.encode(new Transfer.Arrive(ticket)));
            loop.execute(() -> loop.after(patience, () -> inOrder(() -> fail("It did not answer in time"))));
        }
    }

    /** Any thread. */
    void abandon() {
        if (to != null) {
            to.abort();
        }
    }

    void onOriginEnded(CloseReason reason) {
        originEnd = reason;
        if (stage == Stage.CONNECTING || stage == Stage.OVER || !LET_GO.contains(reason.code())) {
            lose(reason);
        } else if (stage == Stage.ADMITTED) {
            complete();
        }
    }

    @Override
    public void onMessage(MessageType<?> type, Object message) {
        early.add(session -> session.onMessage(type, message));
    }

    @Override
    public void onReply(long requestId, Reply<?> reply) {
        Objects.requireNonNull(to).endpoint.inbox().hold();
        inOrder(reply.isOk() ? this::onAdmitted : () -> fail(reply.refusal().reason()));
    }

    /** The game's session is connected throughout. */
    @Override
    public void onEvent(NetEvent event) {}

    @Override
    public void onEnded(CloseReason reason) {
        inOrder(() -> fail(reason.message()));
    }

    private void onAdmitted() {
        if (stage == Stage.PRESENTED) {
            stage = Stage.ADMITTED;
            if (originEnd == null) {
                from.endpoint.send(new Transfer.Gone());
            } else {
                complete();
            }
        }
    }

    private void complete() {
        stage = Stage.OVER;
        ClientLeg next = Objects.requireNonNull(to);
        outcome.onSettled(next);
        List.copyOf(early).forEach(message -> message.accept(next.listener));
        next.endpoint.inbox().release();
    }

    private void fail(String why) {
        if (stage == Stage.ADMITTED || stage == Stage.OVER) {
            return;
        } else if (originEnd != null) {
            lose(new CloseReason(CloseReason.Code.LOST, "The room's server did not take us in: " + why));
            return;
        }
        if (from.endpoint.isOpen()) {
            LOG.warn("Staying, since the room's server did not take us in: {}", why);
        }
        stage = Stage.OVER;
        abandon();
        from.endpoint.send(new Transfer.Stay());
        outcome.onSettled(from);
    }

    private void lose(CloseReason reason) {
        stage = Stage.OVER;
        abandon();
        outcome.onLost(reason);
    }

    private void inOrder(Runnable step) {
        from.endpoint.inbox().add(step);
    }
}
