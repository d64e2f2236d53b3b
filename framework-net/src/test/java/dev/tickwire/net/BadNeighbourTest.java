package dev.tickwire.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnknownFieldSet;
import dev.tickwire.core.message.Codec;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.session.CloseReason.Code;
import dev.tickwire.core.session.Limits;
import dev.tickwire.core.session.internal.Endpoint;
import dev.tickwire.core.session.internal.Handshake;
import dev.tickwire.net.Messages.Blob;
import dev.tickwire.net.Messages.Num;
import dev.tickwire.net.World.Client;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.room.Room;
import dev.tickwire.net.room.RoomRefusal;
import dev.tickwire.net.room.RoomRequest;
import dev.tickwire.net.sync.Thing;
import dev.tickwire.net.testkit.LinkModel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Clients that stay within the size limits and still try to cost the server, or other players, more than their share. */
class BadNeighbourTest {
    private static final int MIB = 1 << 20;

    private final World world = new World();

    @Test
    void paddingInUnknownFieldsIsNotRelayedToOthers() {
        Protocol protocol = Protocol.builder().add(Thing.class).build();
        world.serveOnly(
                protocol,
                server -> server.onMessage(
                        Thing.class, (from, thing) -> world.server.sessions().forEach(to -> to.send(thing))));
        Client victim = world.client(protocol, World.LAGGY.withBytesPerSecond(100_000), builder -> {})
                .connect("tcp");
        Client padder =
                world.client(protocol, LinkModel.perfect(), builder -> {}).connect("tcp");
        Thing plain = Thing.newBuilder().setHp(3).build();
        var padding = UnknownFieldSet.Field.newBuilder().addLengthDelimited(ByteString.copyFrom(new byte[MIB - 99]));
        Thing padded = plain.toBuilder()
                .setUnknownFields(UnknownFieldSet.newBuilder()
                        .addField(99, padding.build())
                        .build())
                .build();

        for (int i = 0; i < 6; i++) {
            padder.net.send(padded);
            world.network.advance(ofSeconds(1));
        }

        assertThat(victim.session.isOpen()).isTrue();
        assertThat(victim.got(Thing.class)).isEqualTo(Collections.nCopies(6, plain));
    }

    @Test
    void largeMessagesUseUpTheInboundRateSooner() {
        world.serve(
                server -> server.limits(Limits.builder().inboundRate(100, 100).build()));
        Client client = world.connected(LinkModel.perfect());

        IntStream.range(0, 50).forEach(i -> client.net.send(Blob.of(9 * 4096)));
        world.network.advance(ofSeconds(1));
        assertThat(world.got(Blob.class).size()).isBetween(19, 21);

        world.network.advance(ofSeconds(4));
        assertThat(world.got(Blob.class).size()).isEqualTo(50);
    }

    @Test
    void messagesThatMustWaitDoSoAsBytesAndAMalformedOneStillCloses() {
        List<Integer> decoded = new ArrayList<>();
        Protocol protocol = Protocol.builder()
                .add(Blob.class, Codec.of(Blob::bytes, bytes -> {
                    decoded.add(bytes.length);
                    if (bytes.length == 0) {
                        throw new IllegalArgumentException("it is empty");
                    }
                    return new Blob(bytes);
                }))
                .build();
        Client client = world.serveOnly(protocol, server -> {})
                .client(protocol, World.LAGGY, builder -> {})
                .connect("tcp");
        ((Endpoint) client.session).inbox().hold();

        IntStream.of(10, 100_000, 20, 0, 30).forEach(size -> client.net.send(Blob.of(size)));
        world.network.advance(ofSeconds(1));
        assertThat(decoded).containsExactly(10);
        ((Endpoint) client.session).inbox().release();

        assertThat(client.awaitEnd()).hasToString("PROTOCOL_ERROR: A malformed Blob: it is empty");
        assertThat(world.got(Blob.class))
                .extracting(blob -> blob.bytes().length)
                .containsExactly(10, 100_000, 20);
    }

    @Test
    void unfinishedHandshakesDoNotCrowdOutSessions() {
        world.serve(server ->
                server.limits(Limits.builder().maxBufferedBytes(8 * MIB).build()));
        List<Client> players = List.of(world.connected(), world.connected(), world.connected(), world.connected());

        for (int i = 0; i < 140; i++) {
            byte[] start = new byte[60_000];
            System.arraycopy(RawPeer.hex("80 80 04"), 0, start, 0, 3);
            new RawPeer(world, "tcp://server:1").send(start);
        }
        players.get(0).session.send(Blob.of(MIB));
        world.network.advance(ofSeconds(1));

        assertThat(players).allMatch(player -> player.session.isOpen());
        assertThat(world.connected().session.isOpen()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {Protocol.MAX_TYPES, Protocol.MAX_TYPES + 1})
    void aHandshakeNamesAtMost4096Types(int count) {
        List<String> names = new ArrayList<>(Collections.nCopies(count - 1, "Other"));
        names.add("Num");
        RawPeer peer = new RawPeer(world.serve(), "tcp://server:1")
                .send(new Handshake.Hello("", 1, 0, new Handshake.Offer("", MIB, names)).toFrame());

        if (count > Protocol.MAX_TYPES) {
            assertThat(new String(peer.take(), UTF_8)).contains(Code.PROTOCOL_ERROR.name(), "4096");
        } else {
            peer.send(RawPeer.hex("09 8f 20")).send("{\"n\":7}".getBytes(UTF_8));
            assertThat(world.got(Num.class)).containsExactly(new Num(7));
        }
    }

    @Test
    void comingAndGoingCannotBuryTheOtherMembersInEvents() {
        world.serve(server -> server.room("table", () -> new Room() {}));
        Client victim = world.connected();
        Client fidget = world.connected(LinkModel.perfect());
        world.network.await(victim.net.join("table"));
        victim.link.stall(ofSeconds(5));

        for (int second = 0; second < 3; second++) {
            for (int i = 0; i < 200; i++) {
                fidget.net.send(Join.orCreate("table").withName("名".repeat(64)));
                fidget.net.send(new RoomRequest.Ready(true));
                fidget.net.send(new RoomRequest.Leave());
            }
            world.network.advance(ofSeconds(1));
        }

        assertThat(victim.session.isOpen()).isTrue();
        assertThat(victim.session.stats().queuedBytes()).isLessThan(100 * 1024);
        assertThat(fidget.got(NetEvent.Refused.class))
                .anyMatch(refused -> refused.refusal().is(RoomRefusal.TOO_OFTEN));
        assertThat(world.network.await(fidget.net.join("table")).isOk()).isTrue();
    }
}
