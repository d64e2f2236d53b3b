package dev.tickwire.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.tickwire.core.message.Done;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.session.internal.Handshake;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.testkit.TestNetwork;
import dev.tickwire.net.transport.Address;
import dev.tickwire.net.transport.Network;
import dev.tickwire.net.transport.TransportOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** A server's handshake, frames, room events and datagrams. The client's request must still complete. */
class ClientFramesFuzz {
    private static final LoggedErrors ERRORS = new LoggedErrors();
    private static final TestNetwork NETWORK = TestNetwork.seeded(1);
    private static final NetManager CLIENT = NetManager.builder(
                    Protocol.builder().build())
            .network(NETWORK.host())
            .executor(Runnable::run)
            .build();
    private static final RawEnd SERVER = listen();

    private static RawEnd listen() {
        RawEnd end = new RawEnd();
        Network host = NETWORK.host();
        try {
            host.listen(
                    Address.parse("quic://server:1"),
                    TransportOptions.defaults(),
                    List.of(host.openLoop("server", true)),
                    (link, loop, text) -> end.onLink(link));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return end;
    }

    static Stream<byte[]> seeds() {
        List<String> names = List.of(
                CLIENT.protocol().type(Join.class).name(),
                CLIENT.protocol().type(Done.class).name());
        Handshake.Offer offer = new Handshake.Offer("", 1 << 20, names);
        return Stream.of(40_000L, Long.MAX_VALUE)
                .map(patience -> new Pieces()
                        .add(RawEnd.STREAM, new Handshake.Welcome("1.x", 0, patience, 5, offer).toFrame())
                        .add(RawEnd.STREAM, RawEnd.frame("\5\0\1\2"))
                        .add(RawEnd.DATAGRAM, "\1\0\5\7\1\21{}".getBytes(UTF_8))
                        .add(RawEnd.STREAM, RawEnd.frame("\7\1\21{}"))
                        .add(RawEnd.STREAM, RawEnd.frame("\10\0\1X\1Y"))
                        .join());
    }

    @MethodSource("seeds")
    @FuzzTest
    void fuzz(byte[] input) {
        SERVER.link = null;
        CLIENT.connect("quic://server:1");
        var reply = CLIENT.request(Join.orCreate("table"));
        SERVER.play(input, NETWORK);
        CLIENT.disconnect();
        NETWORK.advance(Duration.ofSeconds(60));

        ERRORS.assertNone();
        assertThat(reply).isCompleted();
    }
}
