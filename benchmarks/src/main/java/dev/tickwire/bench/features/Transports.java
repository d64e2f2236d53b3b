package dev.tickwire.bench.features;

import com.google.protobuf.ByteString;
import dev.tickwire.bench.Workload;
import dev.tickwire.bench.common.Messages.Echo;
import dev.tickwire.bench.features.Siblings.Cost;
import dev.tickwire.bench.features.Siblings.Way;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.session.Limits;
import dev.tickwire.core.session.Session;
import dev.tickwire.net.NetEvent;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.testkit.Conditioner;
import dev.tickwire.net.testkit.LinkModel;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/** Messages, new sessions and resumed ones, on each transport. */
final class Transports {

    static final Protocol PROTOCOL = Protocol.builder().add(Echo.class).build();
    static final List<String> SCHEMES = List.of("tcp", "ws", "tls", "wss", "quic");

    /** Protobuf puts a tag and a length before the bytes. */
    static final Echo SMALL = echo(8);

    private static final Echo LARGEST = echo(Limits.defaults().maxMessageBytes() - 4);
    private static final int CLIENTS = 20;

    private Transports() {}

    static Stream<Workload> workloads() {
        Cost perEcho = Cost.ofBothEnds("echo");
        return Stream.of(
                each(
                        "transports",
                        "10 bytes alone",
                        perEcho,
                        "one echo in flight",
                        scheme -> Echoes.over(scheme, PROTOCOL, SMALL, 1)),
                each(
                        "transports",
                        "10 bytes in bulk",
                        perEcho,
                        "256 echoes in flight",
                        scheme -> Echoes.over(scheme, PROTOCOL, SMALL, 256)),
                each(
                        "transports",
                        "1 MiB",
                        perEcho,
                        "one echo in flight",
                        scheme -> Echoes.over(scheme, PROTOCOL, LARGEST, 1)),
                each(
                        "sessions",
                        "new",
                        Cost.ofBothEnds("session"),
                        "build a client, connect, echo and close",
                        Visits::new),
                each("sessions", "resumed", Cost.ofBothEnds("resume"), "cut, resume and echo", Resumes::new));
    }

    private static Workload each(String name, String variant, Cost cost, String setUp, Function<String, Job> job) {
        return Siblings.of(
                name,
                variant,
                cost,
                setUp,
                SCHEMES.stream()
                        .map(scheme -> new Way(scheme, () -> job.apply(scheme)))
                        .toList());
    }

    private static Echo echo(int size) {
        byte[] body = new byte[size];
        new Random(size).nextBytes(body);
        return Echo.newBuilder().setBody(ByteString.copyFrom(body)).build();
    }

    private static final class Visits extends Loopback {

        private final Countdown echoes = new Countdown();

        Visits(String scheme) {
            super(PROTOCOL, scheme, server -> server.onMessage(Echo.class, Session::send));
        }

        @Override
        public long run() {
            var done = echoes.expect(CLIENTS);
            for (int i = 0; i < CLIENTS; i++) {
                NetManager net = connect();
                net.addMsgListener(Echo.class, echo -> echoes.arrive(echo, SMALL));
                net.send(SMALL);
            }
            await(done);
            closeClients();
            return CLIENTS;
        }
    }

    private static final class Resumes extends Loopback {

        private final Countdown echoes = new Countdown();
        private final Conditioner link = new Conditioner(sockets, LinkModel.perfect(), 1);

        Resumes(String scheme) {
            super(PROTOCOL, scheme, server -> server.onMessage(Echo.class, Session::send));
            var done = echoes.expect(10 * CLIENTS);
            for (int i = 0; i < 10 * CLIENTS; i++) {
                NetManager net = connect(client -> client.network(link).executor(Runnable::run));
                net.addMsgListener(Echo.class, echo -> echoes.arrive(echo, SMALL));
                net.addEventListener(event -> {
                    if (event instanceof NetEvent.Interrupted) {
                        net.send(SMALL);
                    }
                });
                net.send(SMALL);
            }
            await(done);
        }

        @Override
        public long run() throws InterruptedException {
            // After a link that was shorter-lived than this, a client pauses before it tries again.
            Thread.sleep(110);
            var done = echoes.expect(10 * CLIENTS);
            link.cut();
            await(done);
            return 10L * CLIENTS;
        }
    }
}
