package dev.tickwire.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.sun.management.UnixOperatingSystemMXBean;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Limits;
import dev.tickwire.net.Messages.Ask;
import dev.tickwire.net.Messages.Blob;
import dev.tickwire.net.Messages.Num;
import dev.tickwire.net.Messages.Told;
import dev.tickwire.net.room.Room;
import dev.tickwire.net.testkit.Conditioner;
import dev.tickwire.net.testkit.LinkModel;
import dev.tickwire.net.transport.Network;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What only real threads and sockets can show. */
class SocketTest {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Limits FAST =
            Limits.builder().inboundRate(1_000_000, 1_000_000).build();

    private static NetServer.Builder server() {
        return NetServer.builder(Messages.PROTOCOL)
                .listen("tcp://127.0.0.1:0")
                .onRequest(Ask.class, (session, ask) -> Reply.reply(new Told(ask.n())));
    }

    private static NetManager.Builder client() {
        return NetManager.builder(Messages.PROTOCOL).executor(Runnable::run);
    }

    @Test
    void listenersAndFuturesRunInsideUpdate() {
        try (NetServer server = server().start();
                NetManager net = NetManager.builder(Messages.PROTOCOL).build()) {
            net.connect(server.address().replace("127.0.0.1", "localhost"));
            CompletableFuture<Thread> completer = net.request(new Ask(1)).thenApply(reply -> Thread.currentThread());

            await().pollInSameThread().atMost(PATIENCE).until(() -> {
                net.update();
                return completer.isDone();
            });

            assertThat(completer.join()).isSameAs(Thread.currentThread());
        }
    }

    @Test
    void closeFirstSendsWhatIsQueuedEvenWhileConnecting() {
        Queue<Object> got = new ConcurrentLinkedQueue<>();
        try (NetServer server = server().onMessage(Blob.class, (session, blob) -> got.add(blob.bytes().length))
                .onClose((session, reason) -> got.add(reason.code()))
                .start()) {
            NetManager net = client().build();
            net.connect(server.address());
            IntStream.range(0, 3).forEach(i -> net.send(Blob.of(1_000_000 + i)));
            net.close();

            await().atMost(PATIENCE).until(() -> got.size() == 4);
            assertThat(got).containsExactly(1_000_000, 1_000_001, 1_000_002, CloseReason.Code.CLOSED);
            assertThat(net.disconnect().join().code()).isEqualTo(CloseReason.Code.CLOSED);
        }
    }

    @Test
    void aDisconnectFromAnotherThreadIsNeverTakenForABreak() {
        Queue<NetEvent> events = new ConcurrentLinkedQueue<>();
        try (NetServer server = server().start();
                NetManager net = client().build()) {
            net.addEventListener(events::add);
            for (int i = 0; i < 1000; i++) {
                net.connect(server.address());
                net.request(new Ask(i)).join();
                net.disconnect().join();
            }
        }
        assertThat(events).hasSize(2000).noneMatch(NetEvent.Interrupted.class::isInstance);
    }

    @Test
    void roomsOnSeveralLoopsLoseNothingThroughCuts() {
        class Relay extends Room {
            Relay() {
                rules().capacity(2);
                onMessage(Num.class, this::broadcastExcept);
            }
        }
        Conditioner link = new Conditioner(Network.sharedSockets(), LinkModel.perfect(), 1);
        try (NetServer server =
                server().loops(3).limits(FAST).room("relay", Relay::new).start()) {
            List<NetManager> clients = IntStream.range(0, 6)
                    .mapToObj(i -> client().network(link).build())
                    .toList();
            List<Queue<Num>> heard = clients.stream()
                    .<Queue<Num>>map(net -> new ConcurrentLinkedQueue<>())
                    .toList();
            for (int i = 0; i < clients.size(); i++) {
                clients.get(i).addMsgListener(Num.class, heard.get(i)::add);
                clients.get(i).connect(server.address());
                clients.get(i).join("relay").join().value();
            }

            for (int round = 0; round < 5; round++) {
                int from = round * 1000;
                IntStream.range(from, from + 1000).forEach(n -> clients.forEach(net -> net.send(new Num(n))));
                await().atMost(PATIENCE)
                        .pollInterval(Duration.ofMillis(1))
                        .until(() -> heard.get(0).size() > from);
                link.cut();
            }

            await().atMost(PATIENCE).until(() -> heard.stream().allMatch(numbers -> numbers.size() >= 5000));
            List<Num> all = IntStream.range(0, 5000).mapToObj(Num::new).toList();
            assertThat(heard)
                    .allSatisfy(numbers -> assertThat(List.copyOf(numbers)).isEqualTo(all));
            clients.forEach(NetManager::close);
        }
    }

    @Test
    void closingFromAHandlerAndAnotherThreadAtOnceFreesThePort() throws Exception {
        for (int round = 0; round < 200; round++) {
            AtomicReference<NetServer> self = new AtomicReference<>();
            CompletableFuture<Void> closedInside = new CompletableFuture<>();
            CompletableFuture<Void> underTraffic = new CompletableFuture<>();
            NetServer server = server().onStart(self::set)
                    .onMessage(Num.class, (session, num) -> {
                        session.send(num);
                        if (num.n() == 10) {
                            underTraffic.complete(null);
                            self.get().close();
                            closedInside.complete(null);
                        }
                    })
                    .start();
            try (NetManager net = client().build()) {
                net.addMsgListener(Num.class, net::send);
                net.connect(server.address());
                IntStream.range(0, 50).forEach(n -> net.send(new Num(n)));
                underTraffic.get(60, TimeUnit.SECONDS);

                server.close();

                assertThat(closedInside).isDone();
                NetServer.builder(Messages.PROTOCOL)
                        .listen(server.address())
                        .start()
                        .close();
            }
        }
    }

    @Test
    void startingAndStoppingLeavesNoThreadsOrHandles() {
        cycle();
        await().atMost(PATIENCE).until(() -> threads() == 0);
        long handles = handles();

        IntStream.range(0, 200).forEach(i -> cycle());

        await().atMost(PATIENCE).until(() -> threads() == 0 && handles() <= handles);
    }

    /** One good connection, one refused, and one server that cannot start. */
    private static void cycle() {
        try (NetServer server = server().start();
                NetManager net = client().build()) {
            net.connect(server.address());
            assertThat(net.request(new Ask(1)).join().value()).isEqualTo(new Told(1));
            assertThatThrownBy(() -> NetServer.builder(Messages.PROTOCOL)
                            .listen(server.address())
                            .start())
                    .isInstanceOf(UncheckedIOException.class)
                    .hasMessage("Cannot listen on " + server.address() + ": Address already in use");
            net.disconnect().join();
            server.close();
            net.connect(server.address());
            assertThat(net.request(new Ask(2)).join().refusal().reason()).contains(server.address(), "refused");
        }
    }

    private static long threads() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("tickwire"))
                .count();
    }

    private static long handles() {
        return ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix
                ? unix.getOpenFileDescriptorCount()
                : 0;
    }
}
