package dev.tickwire.net.transport;

import static dev.tickwire.net.transport.Rig.until;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.core.session.Link;
import dev.tickwire.net.Messages.Blob;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@link Link} promises, on every transport. */
@ExtendWith(NoLeaks.class)
class LinkContractTest {
    private static final TransportOptions SMALL_BUFFERS = TransportOptions.builder()
            .sendBufferBytes(128 * 1024)
            .receiveBufferBytes(128 * 1024)
            .build();

    @RegisterExtension
    final Rig rig = new Rig();

    private List<Rig.Pair> bothWays(String scheme) throws Exception {
        Rig.Pair reversed = rig.pair(scheme, SMALL_BUFFERS);
        return List.of(
                rig.pair(scheme, SMALL_BUFFERS), new Rig.Pair(/* near= */ reversed.far(), /* far= */ reversed.near()));
    }

    @OnEveryTransport
    void closeDeliversTheLastBytesWhileThePeerIsStillTalking(String scheme) throws Exception {
        byte[] last = Blob.of(600_000).bytes();
        for (Rig.Pair pair : bothWays(scheme)) {
            pair.near().tell(link -> link.pauseReading(true));
            pair.far().send(new byte[100_000]);

            pair.near().tell(link -> {
                link.write(last);
                link.close();
            });

            until(pair.far().closed::isDone);
            assertThat(pair.far().bytes.toByteArray()).isEqualTo(last);
            assertThat(pair.near().closed).isNotDone();
        }
    }

    @OnEveryTransport
    void aPausedReaderHoldsTheWriterBackAndLosesNothing(String scheme) throws Exception {
        byte[] load = Blob.of(900_000).bytes();
        for (Rig.Pair pair : bothWays(scheme)) {
            LinkEnd writer = pair.near();
            LinkEnd reader = pair.far();
            reader.tell(link -> link.pauseReading(true));

            writer.send(load);
            // Round trips through both loops, in which an unpaused reader would take it all.
            for (int turn = 1; turn <= 25; turn++) {
                int count = turn;
                reader.send(new byte[1]);
                until(() -> writer.bytes.size() == count);
            }

            assertThat(writer.ask(Link::isWritable)).isFalse();
            assertThat(reader.bytes.size()).isLessThan(300_000);
            int writables = writer.writables.get();
            reader.tell(link -> link.pauseReading(false));
            until(() -> reader.bytes.size() == load.length
                    && writer.writables.get() > writables
                    && writer.ask(Link::isWritable));
            assertThat(reader.bytes.toByteArray()).isEqualTo(load);
        }
    }

    @OnEveryTransport
    void thePeerHearsOfAnAbort(String scheme) throws Exception {
        for (Rig.Pair pair : bothWays(scheme)) {
            pair.near().tell(Link::abort);

            until(pair.far().closed::isDone);
            assertThat(pair.near().closed).isNotDone();
        }
    }

    @OnEveryTransport
    void aLinkSaysWhatItIs(String scheme) throws Exception {
        Rig.Pair pair = rig.pair(scheme, TransportOptions.defaults());
        for (LinkEnd end : List.of(pair.near(), pair.far())) {
            assertThat(end.ask(Link::remoteHost).getHostAddress()).isEqualTo("127.0.0.1");
            assertThat(end.ask(Link::isEncrypted)).isEqualTo(!scheme.equals("tcp") && !scheme.equals("ws"));
            assertThat(end.ask(Link::maxDatagram) > 1000).isEqualTo(scheme.equals("quic"));
            assertThat(end.ask(Link::probe)).isFalse();
        }
    }

    @Test
    void theLargestDatagramArrivesEitherWayAndALargerOneBreaksNothing() throws Exception {
        for (Rig.Pair pair : bothWays("quic")) {
            byte[] largest = Blob.of(pair.near().ask(Link::maxDatagram)).bytes();

            pair.near().tell(link -> link.sendDatagram(new byte[5000]));
            pair.near().tell(link -> link.sendDatagram(largest.clone()));

            until(() -> !pair.far().datagrams.isEmpty());
            assertThat(pair.far().datagrams).containsExactly(largest);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tls", "wss"})
    void halfARecordIsASignOfLife(String scheme) throws Exception {
        Rig.Listener listener = rig.listen(scheme, TransportOptions.defaults());
        ServerSocket relay = rig.keep(new ServerSocket(0, 1, InetAddress.getLoopbackAddress()));
        Socket upstream = rig.socketTo(listener.address());
        CompletableFuture<Socket> downstream = new CompletableFuture<>();
        inBackground(() -> {
            downstream.complete(relay.accept());
            inBackground(
                    () -> upstream.getInputStream().transferTo(downstream.join().getOutputStream()));
            return downstream.join().getInputStream().transferTo(upstream.getOutputStream());
        });
        LinkEnd server = rig.pair(
                        listener, listener.address().withPort(relay.getLocalPort()), TransportOptions.defaults())
                .far();
        rig.keep(downstream.join());
        int before = server.ask(link -> server.signsOfLife.get());

        upstream.getOutputStream().write(new byte[] {23, 3, 3, 1, 0, 42});

        until(() -> server.signsOfLife.get() > before);
        assertThat(server.bytes.size()).isZero();
        assertThat(server.closed).isNotDone();
    }

    @Test
    void quicDeliversTheLastBytesThoughPacketsAreLost() throws Exception {
        Rig.Listener listener = rig.listen("quic", TransportOptions.defaults());
        DatagramSocket relay = rig.keep(new DatagramSocket(0, InetAddress.getLoopbackAddress()));
        SocketAddress server = new InetSocketAddress(
                InetAddress.getLoopbackAddress(), listener.address().port());
        AtomicBoolean lossy = new AtomicBoolean();
        inBackground(() -> {
            SocketAddress client = null;
            for (int count = 0; count < 100_000; count++) {
                DatagramPacket packet = new DatagramPacket(new byte[2048], 2048);
                relay.receive(packet);
                boolean fromServer = packet.getSocketAddress().equals(server);
                client = fromServer ? client : packet.getSocketAddress();
                packet.setSocketAddress(fromServer ? client : server);
                if (!lossy.get() || count % 7 != 0) {
                    relay.send(packet);
                }
            }
            return null;
        });
        Rig.Pair pair =
                rig.pair(listener, listener.address().withPort(relay.getLocalPort()), TransportOptions.defaults());
        byte[] last = Blob.of(30_000).bytes();
        lossy.set(true);

        pair.far().tell(link -> {
            link.write(last);
            link.close();
        });

        until(pair.near().closed::isDone);
        assertThat(pair.near().bytes.toByteArray()).isEqualTo(last);
    }

    private static void inBackground(Callable<?> work) {
        new Thread(new FutureTask<>(work)).start();
    }

    @ParameterizedTest
    @ValueSource(strings = {"tls", "ws", "wss"})
    void aHandshakeThatStallsIsDropped(String scheme) throws Exception {
        Rig.Listener listener = rig.listen(
                scheme,
                TransportOptions.builder().handshakes(Duration.ofMillis(50), 10).build());
        Socket socket = rig.socketTo(listener.address());

        assertThat(socket.getInputStream().read()).isEqualTo(-1);
        assertThat(listener.accepted()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"tls", "ws", "wss"})
    void oneHandshakeTooManyDropsTheOldest(String scheme) throws Exception {
        Rig.Listener listener = rig.listen(
                scheme,
                TransportOptions.builder().handshakes(Duration.ofMinutes(5), 2).build());
        Socket oldest = rig.socketTo(listener.address());
        rig.socketTo(listener.address());

        rig.pair(listener, listener.address(), TransportOptions.defaults());

        assertThat(oldest.getInputStream().read()).isEqualTo(-1);
    }

    @Test
    void aQuicConnectionThatNeverUsesItsStreamCountsAsUnfinished() throws Exception {
        Rig.Listener listener = rig.listen(
                "quic",
                TransportOptions.builder().handshakes(Duration.ofMinutes(5), 1).build());
        LinkEnd silent = rig.dial(listener.address(), TransportOptions.defaults());

        rig.pair(listener, listener.address(), TransportOptions.defaults());

        until(silent.closed::isDone);
        assertThat(listener.accepted()).isEmpty();
    }
}
