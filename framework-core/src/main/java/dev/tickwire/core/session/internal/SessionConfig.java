package dev.tickwire.core.session.internal;

import dev.tickwire.core.message.MessageType;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.session.Limits;

/** What the sessions of one server, or of one client, have in common. Times are in nanoseconds. */
public final class SessionConfig {
    public final Protocol protocol;
    public final Limits limits;
    public final MemoryBudget budget;
    public final Handshake.Offer offer;

    final boolean isServer;
    final long heartbeat;
    final long silence;
    final long resumeWindow;
    final long sendWindow;
    /** How much of the peer's allowance one message takes; 0 where the rate is not limited. */
    final long messageCost;

    final long burstAllowance;
    final int deliveriesPerTurn;
    private final PeerTable twin;

    private SessionConfig(
            Protocol protocol,
            Limits limits,
            MemoryBudget budget,
            long sendWindow,
            boolean isServer,
            int deliveriesPerTurn) {
        this.protocol = protocol;
        this.limits = limits;
        this.budget = budget;
        this.heartbeat = limits.heartbeat().toNanos();
        this.silence = limits.silence().toNanos();
        this.resumeWindow = limits.resumeWindow().toNanos();
        this.sendWindow = sendWindow;
        this.isServer = isServer;
        this.messageCost = isServer ? 1_000_000_000 / limits.messagesPerSecond() : 0;
        this.burstAllowance = messageCost * limits.burst();
        this.deliveriesPerTurn = deliveriesPerTurn;
        this.offer = new Handshake.Offer(
                protocol.version(),
                limits.maxMessageBytes(),
                protocol.types().stream().map(MessageType::name).toList());
        this.twin = new PeerTable(protocol, offer);
        int handshakeBytes = new Handshake.Hello("", 0, 0, offer).toFrame().length + 100;
        if (handshakeBytes > limits.maxHandshakeBytes()) {
            throw new IllegalArgumentException("The protocol's names need a handshake of %d bytes; the limit is %d"
                    .formatted(handshakeBytes, limits.maxHandshakeBytes()));
        }
    }

    public static SessionConfig server(Protocol protocol, Limits limits, MemoryBudget budget, long sendWindow) {
        return new SessionConfig(protocol, limits, budget, sendWindow, true, 256);
    }

    /** After {@code deliveriesPerTurn} events, the rest are handed to the client's executor as a new task. */
    public static SessionConfig client(Protocol protocol, Limits limits, int deliveriesPerTurn) {
        return new SessionConfig(protocol, limits, MemoryBudget.unlimited(), 0, false, deliveriesPerTurn);
    }

    /** Most peers are built from the same protocol, and they share one table. */
    PeerTable tableOf(Handshake.Offer peer) {
        return peer.equals(offer) ? twin : new PeerTable(protocol, peer);
    }
}
