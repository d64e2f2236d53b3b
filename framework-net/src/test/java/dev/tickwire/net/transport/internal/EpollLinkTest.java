package dev.tickwire.net.transport.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tickwire.core.session.Link;
import dev.tickwire.net.transport.Address;
import dev.tickwire.net.transport.Network;
import dev.tickwire.net.transport.TransportOptions;
import java.io.IOException;
import java.lang.reflect.Field;
import java.net.InetAddress;
import java.net.Socket;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EpollLinkTest implements Link.Receiver {
    private final Queue<Object> heard = new ConcurrentLinkedQueue<>();
    private final Network network = Network.sockets();
    private final NettyLoop loop = (NettyLoop) network.openLoop("test", true);
    private Socket peer;
    private EpollLink link;
    private volatile long waited;

    @BeforeEach
    void connect() throws IOException {
        assumeTrue(Platform.BEST == Platform.EPOLL, "needs epoll");
        CompletableFuture<Link> accepted = new CompletableFuture<>();
        Network.Listening listening = network.listen(
                Address.parse("tcp://127.0.0.1:0"), TransportOptions.defaults(), List.of(loop), (opened, on, text) -> {
                    opened.setReceiver(this);
                    accepted.complete(opened);
                });
        peer = new Socket(InetAddress.getLoopbackAddress(), listening.address().port());
        link = (EpollLink) accepted.join();
    }

    @AfterEach
    void close() throws IOException {
        loop.close().join();
        if (peer != null) {
            peer.close();
        }
    }

    /** Polls as a loop would that is busy, which one link cannot make it. */
    private void poll(boolean busy) {
        CompletableFuture.runAsync(
                        () -> {
                            try {
                                Field naps = NettyLoop.class.getDeclaredField("naps");
                                Field flag = NapPolicy.class.getDeclaredField("busy");
                                naps.setAccessible(true);
                                flag.setAccessible(true);
                                flag.set(naps.get(loop), busy);
                            } catch (ReflectiveOperationException e) {
                                throw new LinkageError("NapPolicy has changed", e);
                            }
                            link.poll();
                        },
                        loop)
                .join();
    }

    private long millisSinceInput() {
        return CompletableFuture.supplyAsync(() -> link.waitedNanos() / 1_000_000, loop)
                .join();
    }

    @Test
    void inputWaitsForThePollAndSaysForHowLong() throws IOException {
        poll(true);
        peer.getOutputStream().write(1);
        await().until(() -> millisSinceInput() >= 100);
        assertThat(heard).isEmpty();

        poll(true);

        assertThat(heard).containsExactly(1);
        assertThat(waited).isGreaterThanOrEqualTo(100_000_000);
    }

    @Test
    void aLoopThatIsNoLongerBusyReadsAtOnceAgain() throws IOException {
        poll(true);
        peer.getOutputStream().write(1);

        poll(false);
        peer.getOutputStream().write(2);

        await().until(() -> List.copyOf(heard).equals(List.of(1, 2)));
        assertThat(waited).isZero();
    }

    @Test
    void aPolledLinkStillHearsOfTheEndAfterTheLastBytes() throws IOException {
        poll(true);

        peer.getOutputStream().write(1);
        peer.close();

        await().until(() -> List.copyOf(heard).equals(List.of(1, "closed")));
    }

    @Override
    public void onBytes(byte[] bytes, int offset, int length) {
        waited = link.waitedNanos();
        for (int i = 0; i < length; i++) {
            heard.add((int) bytes[offset + i]);
        }
    }

    @Override
    public void onClosed(String cause) {
        heard.add("closed");
    }
}
