package dev.tickwire.net.transport;

import static dev.tickwire.net.transport.Rig.until;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Limits;
import dev.tickwire.core.session.Session;
import dev.tickwire.net.Messages;
import dev.tickwire.net.Messages.Blob;
import dev.tickwire.net.Messages.Num;
import dev.tickwire.net.Messages.Position;
import dev.tickwire.net.Messages.Rush;
import dev.tickwire.net.NetEvent;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.testkit.Conditioner;
import dev.tickwire.net.testkit.LinkModel;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What clients and servers promise, on every transport. */
@ExtendWith(NoLeaks.class)
class SessionContractTest {
    private static final Limits FAST =
            Limits.builder().inboundRate(1_000_000, 1_000_000).build();

    @RegisterExtension
    final Rig rig = new Rig();

    private static NetServer.Builder echo(String scheme) {
        return Rig.server(scheme)
                .limits(FAST)
                .onMessage(Blob.class, Session::send)
                .onMessage(Num.class, Session::send)
                .onMessage(Rush.class, Session::send)
                .onMessage(Position.class, Session::send);
    }

    private static List<Num> numbers(int count) {
        return IntStream.range(0, count).mapToObj(Num::new).toList();
    }

    @OnEveryTransport
    void messagesOfEverySizeAndRequestsGoBothWays(String scheme) {
        Rig.Client client = rig.connect(rig.start(echo(scheme)).address());
        List<byte[]> bodies = IntStream.of(0, 1, 125, 126, 1200, 16_384, 65_535, 65_536, 1 << 20)
                .mapToObj(size -> Blob.of(size).bytes())
                .toList();

        bodies.forEach(body -> client.net().send(new Blob(body)));

        assertThat(client.isServed()).isTrue();
        assertThat(client.all(Blob.class)).extracting(Blob::bytes).containsExactlyElementsOf(bodies);
    }

    @OnEveryTransport
    void nothingIsLostThroughCutsOnSeveralLoops(String scheme) {
        NetServer server = rig.start(echo(scheme).loops(3));
        Conditioner link = new Conditioner(Network.sharedSockets(), LinkModel.perfect(), 1);
        List<Rig.Client> clients = Stream.generate(
                        () -> rig.connect(Rig.client().network(link), server.address()))
                .limit(2)
                .toList();

        for (int round = 0; round < 2; round++) {
            int from = round * 500;
            clients.forEach(client -> assertThat(client.isServed()).isTrue());
            link.cutAfterBytes(3001);
            IntStream.range(from, from + 500)
                    .forEach(n -> clients.forEach(client -> client.net().send(new Num(n))));
            until(() ->
                    clients.stream().allMatch(client -> client.all(Num.class).size() >= from + 500));
        }

        assertThat(clients)
                .allSatisfy(client -> assertThat(client.all(Num.class)).isEqualTo(numbers(1000)));
        assertThat(clients)
                .flatMap(client -> client.all(NetEvent.Resumed.class))
                .hasSize(2);
    }

    @OnEveryTransport
    void urgentMessagesKeepTheirPlaceAndTheLatestValueArrives(String scheme) {
        Rig.Client client = rig.connect(rig.start(echo(scheme)).address());
        List<Object> reliable = IntStream.range(0, 300)
                .<Object>mapToObj(n -> n % 3 == 0 ? new Num(n) : new Rush(n))
                .toList();
        assertThat(client.isServed()).isTrue();

        for (int n = 0; n < reliable.size(); n++) {
            client.net().send(reliable.get(n));
            client.net().send(new Position(1, n));
        }

        until(() ->
                client.heard().contains(new Position(1, 299)) && client.heard().contains(new Rush(299)));
        assertThat(client.heard())
                .filteredOn(heard -> heard instanceof Num || heard instanceof Rush)
                .isEqualTo(reliable);
        assertThat(client.all(Position.class))
                .extracting(Position::n)
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @OnEveryTransport
    void aSenderSeesAStalledReaderAndGoesOnWhenItReads(String scheme) {
        NetServer server = rig.start(Rig.server(scheme)
                .limits(Limits.builder()
                        .maxMessageBytes(200_000)
                        .maxQueuedBytes(1_000_000)
                        .build()));
        Rig.Client client = rig.connect(
                NetManager.builder(Messages.PROTOCOL)
                        .limits(Limits.builder().maxUndeliveredBytes(100_000).build()),
                server.address());
        until(() -> server.sessions().size() == 1);
        Session session = server.sessions().get(0);
        Blob blob = Blob.of(100_000);

        int sent = 1;
        while (!session.send(blob).isBackedUp() && sent < 200) {
            sent++;
        }
        CompletableFuture<Void> drained = session.whenDrained();

        assertThat(sent).isLessThan(15);
        int total = sent;
        until(() -> {
            client.net().update();
            return drained.isDone() && client.all(Blob.class).size() == total;
        });
        assertThat(client.all(NetEvent.class)).hasOnlyElementsOfType(NetEvent.Connected.class);
    }

    @OnEveryTransport
    void theRateLimitSlowsASenderAndDropsNothing(String scheme) {
        Rig.Client client = rig.connect(rig.start(echo(scheme)
                        .limits(Limits.builder().inboundRate(5000, 100).build()))
                .address());
        assertThat(client.isServed()).isTrue();
        long start = System.nanoTime();

        numbers(600).forEach(client.net()::send);

        assertThat(client.isServed()).isTrue();
        assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThan(Duration.ofMillis(90));
        assertThat(client.all(Num.class)).isEqualTo(numbers(600));
    }

    @OnEveryTransport
    void aKickComesBehindWhatWasQueuedThoughMessagesAreInFlight(String scheme) {
        NetServer server = rig.start(Rig.server(scheme).onMessage(Num.class, (session, num) -> {
            session.send(Blob.of(100_000));
            session.kick("Out");
        }));
        List<Rig.Client> clients =
                Stream.generate(() -> rig.connect(server.address())).limit(2).toList();

        for (Rig.Client client : clients) {
            client.net().send(new Num(1));
            client.net().send(Blob.of(100_000));
        }

        for (Rig.Client client : clients) {
            assertThat(client.first(NetEvent.Closed.class).reason()).isEqualTo(CloseReason.kicked("Out"));
            assertThat(client.all(Blob.class)).hasSize(1);
        }
    }

    @OnEveryTransport
    void closingEitherEndDeliversWhatIsQueuedAndFreesThePort(String scheme) {
        Queue<Object> got = new ConcurrentLinkedQueue<>();
        NetServer server = rig.start(Rig.server(scheme)
                .limits(Limits.builder().closeTimeout(Rig.PATIENCE).build())
                .onMessage(Blob.class, (session, blob) -> got.add(blob.bytes().length))
                .onClose((session, reason) -> got.add(reason.code())));
        Rig.Client leaving = rig.connect(server.address());
        Rig.Client staying = rig.connect(server.address());

        leaving.net().send(Blob.of(300_000));
        leaving.net().close();
        until(() -> got.size() == 2);
        assertThat(staying.isServed()).isTrue();
        server.broadcast(Blob.of(300_000));
        server.close();

        assertThat(got).containsExactly(300_000, CloseReason.Code.CLOSED, CloseReason.Code.SHUTDOWN);
        assertThat(leaving.first(NetEvent.Closed.class).reason().code()).isEqualTo(CloseReason.Code.CLOSED);
        assertThat(staying.first(NetEvent.Closed.class).reason().code()).isEqualTo(CloseReason.Code.SHUTDOWN);
        assertThat(staying.all(Blob.class)).hasSize(1);
        assertThat(rig.start(Rig.server(server.address())).address()).isEqualTo(server.address());
    }

    @OnEveryTransport
    void aRefusalReachesTheClient(String scheme) {
        NetServer server = rig.start(
                Rig.server(scheme).limits(Limits.builder().maxConnections(1).build()));
        assertThat(rig.connect(server.address()).isServed()).isTrue();

        assertThat(rig.connect(server.address())
                        .first(NetEvent.ConnectFailed.class)
                        .reason()
                        .code())
                .isEqualTo(CloseReason.Code.SERVER_FULL);
    }

    @OnEveryTransport
    void garbageClosesOnlyItsOwnConnection(String scheme) throws Exception {
        NetServer server = rig.start(Rig.server(scheme));
        Address address = Address.parse(server.address());
        Rig.Client bystander = rig.connect(server.address());
        assertThat(bystander.isServed()).isTrue();
        byte[] garbage = new byte[1000];
        Arrays.fill(garbage, (byte) 0xff);
        garbage[garbage.length - 2] = '\r';
        garbage[garbage.length - 1] = '\n';

        LinkEnd insideTheTransport = rig.dial(address, TransportOptions.defaults());
        insideTheTransport.send(garbage);
        until(insideTheTransport.closed::isDone);
        if (scheme.equals("quic")) {
            rig.keep(new DatagramSocket(0, InetAddress.getLoopbackAddress()))
                    .send(new DatagramPacket(
                            garbage, garbage.length, InetAddress.getLoopbackAddress(), address.port()));
        } else {
            Socket beneathIt = rig.socketTo(address);
            beneathIt.getOutputStream().write(garbage);
            beneathIt.getInputStream().readAllBytes();
        }

        assertThat(bystander.isServed()).isTrue();
        assertThat(bystander.all(NetEvent.class)).hasOnlyElementsOfType(NetEvent.Connected.class);
        assertThat(server.sessions()).hasSize(1);
    }

    @OnEveryTransport
    void aPortThatNobodyListensOnIsUnreachable(String scheme) {
        NetServer gone = rig.start(Rig.server(scheme));
        gone.close();

        CloseReason reason =
                rig.connect(gone.address()).first(NetEvent.ConnectFailed.class).reason();

        assertThat(reason.code()).isEqualTo(CloseReason.Code.UNREACHABLE);
        assertThat(reason.message()).contains("refused");
    }
}
