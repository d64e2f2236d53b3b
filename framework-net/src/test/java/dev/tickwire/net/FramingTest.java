package dev.tickwire.net;

import static dev.tickwire.net.RawPeer.hex;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.core.message.Codec;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Limits;
import dev.tickwire.core.session.SendResult;
import dev.tickwire.net.Messages.Ask;
import dev.tickwire.net.Messages.Blob;
import dev.tickwire.net.Messages.Num;
import dev.tickwire.net.Messages.Rush;
import dev.tickwire.net.World.Client;
import dev.tickwire.net.testkit.LinkModel;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sizes, split and bad bytes, and peers whose protocols differ. */
class FramingTest {
    private static final int MAX = Limits.defaults().maxMessageBytes();
    /** A HELLO that declares one type, Num. */
    private static final String HELLO = "0e 00 01 00 01 00 00 808040 01 034e756d";

    private final World world = new World();

    private List<String> blobSizesAndOthers() {
        world.network.advance(ofSeconds(5));
        return world.log.stream()
                .map(entry -> entry instanceof Blob blob ? "" + blob.bytes().length : entry.toString())
                .toList();
    }

    @Test
    void theLargestMessageArrivesAndOneByteMoreFailsAtTheSender() {
        Client client = world.serve().connected();

        client.net.send(Blob.of(MAX - 1));
        client.net.send(Blob.of(MAX));
        assertThatThrownBy(() -> client.net.send(Blob.of(MAX + 1)))
                .hasMessageContainingAll("Blob", "1048577", "1048576");
        client.net.send(new Num(1));

        assertThat(blobSizesAndOthers()).containsExactly("connected", "1048575", "1048576", "Num[n=1]");
        assertThat(world.got(Blob.class).get(1).bytes()).isEqualTo(Blob.of(MAX).bytes());
    }

    @Test
    void aReceiversSmallerLimitAlsoFailsAtTheSender() {
        Client client = world.serve(server ->
                        server.limits(Limits.builder().maxMessageBytes(2000).build()))
                .connected();

        client.net.send(Blob.of(1999));
        client.net.send(Blob.of(2000));
        SendResult refused = client.net.send(Blob.of(2001));
        client.net.send(new Num(1));

        assertThat(refused.status()).isEqualTo(SendResult.Status.TOO_LARGE);
        assertThat(refused.reason()).contains("2001", "2000");
        assertThat(blobSizesAndOthers()).containsExactly("connected", "1999", "2000", "Num[n=1]");
    }

    @Test
    void anOversizedMessageQueuedBeforeTheHandshakeClosesWithTheReason() {
        world.serve(
                server -> server.limits(Limits.builder().maxMessageBytes(2000).build()));
        Client client = world.client(World.LAGGY);

        client.net.connect(world.server.address());
        client.net.send(Blob.of(2001));

        assertThat(client.awaitEnd())
                .isEqualTo(
                        new CloseReason(CloseReason.Code.PROTOCOL_ERROR, "Blob is 2001 bytes, over the limit of 2000"));
    }

    @Test
    void aRefusedMessageLeavesNoTraceEvenByteByByte() {
        Protocol fussy = Messages.PROTOCOL.toBuilder()
                .add(String.class, Codec.of(text -> new byte[Integer.parseInt(text)], bytes -> ""))
                .build();
        world.serveOnly(fussy, server -> {});
        Client client = world.client(fussy, World.LAGGY.withPacketBytes(1), builder -> {})
                .connect("tcp");

        client.net.send(Blob.of(300));
        assertThatThrownBy(() -> client.net.send("not a number")).isInstanceOf(NumberFormatException.class);
        assertThatThrownBy(() -> client.net.send(Blob.of(MAX + 1))).isInstanceOf(IllegalArgumentException.class);
        client.net.send(Blob.of(0));
        client.net.send(new Num(3));

        assertThat(blobSizesAndOthers()).containsExactly("connected", "300", "0", "Num[n=3]");
    }

    @ParameterizedTest
    @CsvSource({
        "ffffffff07, over the limit",
        "8080808080, does not end",
        "00, middle of a number",
        "02 11 00, not declared",
        "02 10 7b, malformed Num",
        "02 03 05, only 0 were sent",
        "01 00, second handshake",
        "03 02 7f 00, middle of a field",
    })
    void badBytesCloseThatOneSessionWithAReason(String bytes, String reason) {
        Client bystander = world.serve().connected();

        RawPeer raw = new RawPeer(world, world.server.address())
                .send(hex(HELLO))
                .send(hex("02 04 00"))
                .send(hex(bytes));

        assertThat(raw.closed).isTrue();
        assertThat(new String(raw.take(), UTF_8)).contains("PROTOCOL_ERROR", reason);
        assertThat(world.got(CloseReason.class)).singleElement().asString().contains("PROTOCOL_ERROR", reason);
        assertThat(world.network.await(bystander.net.request(new Ask(1))).isOk())
                .isTrue();
    }

    @Test
    void aClaimedLengthAllocatesNothing() {
        world.serve();

        new RawPeer(world, world.server.address()).send(hex(HELLO)).send(hex("808040 10 0102"));
        new RawPeer(world, world.server.address()).send(hex("ffff03 00"));

        assertThat(world.server.bufferedBytes()).isBetween(1L, 100L);
    }

    @Test
    void randomBytesNeverHarmTheServer() {
        Client bystander = world.serve().connected();
        SplittableRandom random = new SplittableRandom(5);

        for (int i = 0; i < 500; i++) {
            byte[] noise = new byte[random.nextInt(1, 60)];
            random.nextBytes(noise);
            noise[0] = (byte) (noise.length - 1);
            RawPeer raw = new RawPeer(world, "quic://server:1");
            (i % 2 == 0 ? raw.send(hex(HELLO)).send(hex("02 04 00")) : raw)
                    .sendDatagram(noise)
                    .send(noise)
                    .close();
        }
        world.network.advance(ofSeconds(31));

        assertThat(world.server.sessions()).containsExactly(bystander.session);
        assertThat(world.server.bufferedBytes()).isZero();
    }

    @Test
    void aHandshakeIsLimitedInTimeAndSize() {
        world.serve();
        RawPeer slow = new RawPeer(world, world.server.address()).send(hex("0e 00"));
        RawPeer huge = new RawPeer(world, world.server.address()).send(hex("818004"));

        assertThat(new String(huge.take(), UTF_8)).contains("65537 bytes is over the limit of 65536");
        world.network.advance(ofMillis(4999));
        assertThat(slow.closed).isFalse();
        world.network.advance(ofMillis(1));
        assertThat(slow.closed).isTrue();
        assertThat(world.log).isEmpty();
    }

    @Test
    void typesAreMatchedByNameAndAnUnknownOneIsReported() {
        record Extra(int n) {}
        world.serveOnly(Protocol.builder().add(Num.class, Rush.class).build(), server -> {});
        Client client = world.client(
                Protocol.builder()
                        .add(Rush.class, Extra.class, Ask.class, Num.class)
                        .build(),
                World.LAGGY,
                builder -> {});

        client.net.connect(world.server.address());
        client.net.send(new Num(1));
        client.net.send(new Extra(2));
        var early = client.net.request(new Ask(3));
        client.net.send(new Rush(4));
        world.network.advance(ofSeconds(1));
        world.server.broadcast(new Rush(5));
        world.server.broadcast(new Num(6));
        world.network.advance(ofSeconds(1));

        assertThat(world.log).containsExactly("connected", new Num(1), new Rush(4));
        assertThat(client.log)
                .containsExactly(
                        new NetEvent.Connected(),
                        new NetEvent.Refused(Refusal.of(Refusal.Code.UNHANDLED, "The server does not know Extra")),
                        new Rush(5),
                        new Num(6));
        assertThat(early.join().isRefused(Refusal.Code.UNHANDLED)).isTrue();
        assertThat(client.net.send(new Extra(7)).status()).isEqualTo(SendResult.Status.NOT_ACCEPTED);
        assertThat(world.network.await(client.net.request(new Ask(8))).isRefused(Refusal.Code.UNHANDLED))
                .isTrue();
    }

    @Test
    void anotherVersionIsRefusedNamingBothAndNotTriedAgain() {
        world.serveOnly(Messages.PROTOCOL.toBuilder().version("2.0").build(), server -> {});
        Client client =
                world.client(Messages.PROTOCOL.toBuilder().version("1.4").build(), LinkModel.perfect(), builder -> {});

        client.net.connect(world.server.address());

        CloseReason reason = client.awaitEnd();
        assertThat(reason.code()).isEqualTo(CloseReason.Code.VERSION_MISMATCH);
        assertThat(reason.message()).contains("1.4", "2.0");
        assertThatThrownBy(() -> world.network.await(() -> client.link.connections() > 0, ofSeconds(50)))
                .isInstanceOf(AssertionError.class);
        assertThat(client.events()).containsExactly(new NetEvent.ConnectFailed(reason));
        assertThat(new String(
                        new RawPeer(world, world.server.address())
                                .send(hex("02 00 09"))
                                .take(),
                        UTF_8))
                .contains("VERSION_MISMATCH", "wire version 9 and the server has 1");
    }
}
