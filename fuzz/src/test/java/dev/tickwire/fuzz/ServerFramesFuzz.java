package dev.tickwire.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.session.Limits;
import dev.tickwire.core.session.internal.Handshake;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.room.Room;
import dev.tickwire.net.room.RoomRequest;
import dev.tickwire.net.testkit.TestNetwork;
import dev.tickwire.net.transport.Address;
import dev.tickwire.net.transport.Loop;
import dev.tickwire.net.transport.Network;
import dev.tickwire.net.transport.TransportOptions;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** A client's handshake, frames, room requests and datagrams. A player in the room must not notice. */
class ServerFramesFuzz {
    record Say(String text, List<Long> numbers) {}

    private static final Duration WINDOW = Duration.ofMillis(50);
    private static final Protocol PROTOCOL =
            Protocol.builder().latest(Say.class, Say::text).build();
    private static final LoggedErrors ERRORS = new LoggedErrors();
    private static final TestNetwork NETWORK = TestNetwork.seeded(1);
    private static final NetServer SERVER = NetServer.builder(PROTOCOL)
            .network(NETWORK.host())
            .listen("quic://server:1")
            .limits(Limits.builder().resumeWindow(WINDOW).build())
            .room("table", Table::new)
            .start();
    private static final NetManager PLAYER = NetManager.builder(PROTOCOL)
            .network(NETWORK.host())
            .executor(Runnable::run)
            .build();
    private static final Network STRANGER = NETWORK.host();
    private static final Loop LOOP = STRANGER.openLoop("stranger", true);

    static {
        PLAYER.connect("quic://server:1");
        NETWORK.await(PLAYER.join("table"));
    }

    private static final class Table extends Room {
        Table() {
            onMessage(Say.class, (member, say) -> broadcast(say));
        }
    }

    static Stream<byte[]> seeds() {
        List<String> names = Stream.of(
                        new Say("", List.of()),
                        Join.create(""),
                        new RoomRequest.Ready(true),
                        new RoomRequest.Kick(1),
                        RoomRequest.ListRooms.firstPage(""))
                .map(message -> PLAYER.protocol().typeOf(message).name())
                .toList();
        byte[] hello = new Handshake.Hello("", 1, 0, new Handshake.Offer("", 1 << 20, names)).toFrame();
        return Stream.of(
                new Pieces()
                        .add(RawEnd.STREAM, new Handshake.Hello("1.x", 2, 0, null).toFrame())
                        .join(),
                new Pieces()
                        .add(RawEnd.STREAM, hello)
                        .add(RawEnd.STREAM, RawEnd.frame("\4\1"))
                        .add(RawEnd.STREAM, RawEnd.frame("\6\1\21{'mode':'OR_CREATE','target':'table','name':'x'}"))
                        .add(RawEnd.DATAGRAM, "\0\1\3\20{}".getBytes(UTF_8))
                        .add(RawEnd.STREAM, RawEnd.frame("\20{}"))
                        .add(RawEnd.STREAM, RawEnd.frame("\20{'text':'a','numbers':[1,null]}"))
                        .add(RawEnd.STREAM, RawEnd.frame("\22{'ready':true}"))
                        .add(RawEnd.STREAM, RawEnd.frame("\6\2\23{'memberId':1}"))
                        .add(RawEnd.STREAM, RawEnd.frame("\6\3\24{'after':0,'limit':9}"))
                        .add(RawEnd.STREAM, RawEnd.frame("\3\1"))
                        .add(RawEnd.STREAM, RawEnd.frame("\2\4LOST\0"))
                        .join());
    }

    @MethodSource("seeds")
    @FuzzTest
    void fuzz(byte[] input) {
        RawEnd stranger = new RawEnd();
        STRANGER.connect(Address.parse("quic://server:1"), TransportOptions.defaults(), LOOP, stranger);
        stranger.play(input, NETWORK);
        NETWORK.advance(WINDOW.multipliedBy(2));

        ERRORS.assertNone();
        assertThat(NETWORK.await(PLAYER.request(new RoomRequest.Ping())).isOk()).isTrue();
        assertThat(PLAYER.room().members()).hasSize(1);
        assertThat(SERVER.sessions()).hasSize(1);
    }
}
