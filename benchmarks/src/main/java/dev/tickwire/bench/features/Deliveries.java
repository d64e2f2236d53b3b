package dev.tickwire.bench.features;

import static dev.tickwire.bench.features.Transports.SMALL;

import dev.tickwire.bench.Workload;
import dev.tickwire.bench.common.Messages.Echo;
import dev.tickwire.bench.common.Messages.Spot;
import dev.tickwire.bench.features.Siblings.Cost;
import dev.tickwire.bench.features.Siblings.Way;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.Session;
import dev.tickwire.net.NetManager;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A game's thread sends a burst of small messages, and hears of their echoes in each of the ways that it can. */
final class Deliveries extends Loopback {

    private static final int BURST = 1000;
    private static final long NANOS_BETWEEN_UPDATES = 500_000;
    private static final Protocol PROTOCOL =
            Transports.PROTOCOL.toBuilder().latest(Spot.class, Spot::getId).build();

    private enum Style {
        EXECUTOR,
        UPDATE,
        REQUEST,
        LATEST
    }

    private final List<Spot> spots = IntStream.rangeClosed(1, BURST)
            .mapToObj(id -> Spot.newBuilder().setId(id).setX(id).build())
            .toList();
    private final Countdown echoes = new Countdown();
    private final Style style;
    private final NetManager net;

    private Deliveries(Style style) {
        super(
                PROTOCOL,
                "tcp",
                server -> style == Style.REQUEST
                        ? server.onRequest(Echo.class, Echo.class, (session, echo) -> Reply.reply(echo))
                        : server.onMessage(Echo.class, Session::send).onMessage(Spot.class, Session::send));
        this.style = style;
        this.net = style == Style.EXECUTOR ? connect() : connect(client -> client);
        net.addMsgListener(Echo.class, echo -> echoes.arrive(echo, SMALL));
        net.addMsgListener(Spot.class, spot -> echoes.arrive(spot, spots.get(spot.getId() - 1)));
    }

    static Stream<Workload> workloads() {
        return Stream.of(Siblings.of(
                "client",
                "delivery",
                Cost.ofBothEnds("echo"),
                "bursts of 1,000 messages of 10 bytes; all but the executor's are heard in update()",
                List.of(
                        new Way("update", () -> new Deliveries(Style.UPDATE)),
                        new Way("executor", () -> new Deliveries(Style.EXECUTOR)),
                        new Way("request", () -> new Deliveries(Style.REQUEST)),
                        new Way("LATEST", () -> new Deliveries(Style.LATEST)))));
    }

    @Override
    public long run() {
        CompletableFuture<Void> done = echoes.expect(BURST).orTimeout(1, TimeUnit.MINUTES);
        for (Spot spot : spots) {
            if (style == Style.REQUEST) {
                net.request(SMALL, Echo.class).thenAccept(reply -> echoes.arrive(reply.value(), SMALL));
            } else {
                net.send(style == Style.LATEST ? spot : SMALL);
            }
        }
        while (!done.isDone()) {
            LockSupport.parkNanos(NANOS_BETWEEN_UPDATES);
            net.update();
        }
        done.join();
        return BURST;
    }
}
