package dev.tickwire.bench.features;

import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.session.Session;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.wire.WireFormat;
import java.util.Map;
import java.util.function.Consumer;

/** One client keeps some copies of a message in flight to a server that sends them back. */
final class Echoes extends Loopback {

    private static final int FLIGHTS_PER_BATCH = 8;

    /** What comes to a client, and how it sends. */
    interface Peer {
        /** Returns what sends the message once. Each echo goes to {@code heard}. */
        Runnable open(Echoes rig, Object message, Consumer<Object> heard);
    }

    private final Countdown countdown = new Countdown();
    private final int inFlight;
    private final Runnable send;

    private Echoes(
            Protocol protocol,
            String scheme,
            Map<String, WireFormat> formats,
            Object message,
            int inFlight,
            Peer peer) {
        super(protocol, scheme, server -> serve(server, formats, message.getClass()));
        this.inFlight = inFlight;
        this.send = peer.open(this, message, echo -> onEcho(echo, message));
    }

    static Echoes over(String scheme, Protocol protocol, Object message, int inFlight) {
        return new Echoes(
                protocol, scheme, Map.of(), message, inFlight, (rig, it, heard) -> talk(rig.connect(), it, heard));
    }

    static Echoes in(WireFormat format, Protocol protocol, Object message, int inFlight) {
        return new Echoes(
                protocol,
                "own",
                Map.of("own", format),
                message,
                inFlight,
                (rig, it, heard) ->
                        talk(rig.connect(client -> client.format("own", format).executor(Runnable::run)), it, heard));
    }

    static Echoes from(Peer peer, String scheme, Protocol protocol, Object message, int inFlight) {
        return new Echoes(protocol, scheme, Map.of(), message, inFlight, peer);
    }

    private static NetServer.Builder serve(NetServer.Builder server, Map<String, WireFormat> formats, Class<?> type) {
        formats.forEach(server::format);
        return server.onMessage(type, Session::send);
    }

    private static Runnable talk(NetManager net, Object message, Consumer<Object> heard) {
        net.addMsgListener(message.getClass(), heard);
        return () -> net.send(message);
    }

    private void onEcho(Object echo, Object message) {
        if (countdown.arrive(echo, message) >= inFlight) {
            send.run();
        }
    }

    @Override
    public long run() {
        var done = countdown.expect(FLIGHTS_PER_BATCH * inFlight);
        for (int i = 0; i < inFlight; i++) {
            send.run();
        }
        await(done);
        return (long) FLIGHTS_PER_BATCH * inFlight;
    }
}
