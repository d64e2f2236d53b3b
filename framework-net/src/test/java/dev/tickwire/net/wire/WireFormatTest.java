package dev.tickwire.net.wire;

import static dev.tickwire.net.RawPeer.hex;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Limits;
import dev.tickwire.core.session.SendResult;
import dev.tickwire.net.Messages;
import dev.tickwire.net.Messages.Ask;
import dev.tickwire.net.Messages.Num;
import dev.tickwire.net.Messages.Rush;
import dev.tickwire.net.Messages.Told;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.RawPeer;
import dev.tickwire.net.World;
import dev.tickwire.net.transport.Address;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class WireFormatTest {
    private static final String ADDRESS = "digits://server:2";

    private final World world = new World();

    /** "n7" is Num(7), "a7" is Ask(7) and "t7" is Told(7). */
    private record Digits(Framing framing, Duration silence) implements WireFormat {
        @Override
        public boolean accepts(Class<?> type) {
            return type == Num.class || type == Told.class;
        }

        @Override
        public byte[] encode(Object message) {
            return bytes(message instanceof Num num ? "n" + num.n() : "t" + ((Told) message).n());
        }

        @Override
        public Object decode(byte[] frame) {
            int n = Integer.parseInt(text(frame).substring(1));
            return frame[0] == 'n' ? new Num(n) : new Ask(n);
        }

        @Override
        public byte[] answer(byte[] frame) {
            return text(frame).equals("ping") ? bytes("pong") : null;
        }

        @Override
        public byte[] refusal(Object message, Refusal refusal) {
            return bytes("no: " + refusal.reason());
        }

        @Override
        public byte[] farewell(CloseReason reason) {
            return bytes("bye: " + reason.code());
        }
    }

    private static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }

    private static String text(byte[] bytes) {
        return new String(bytes, UTF_8);
    }

    private RawPeer serve(Framing framing, Duration silence) {
        world.serve(
                server -> server.format("digits", new Digits(framing, silence)).listen(ADDRESS));
        return new RawPeer(world, ADDRESS);
    }

    static Stream<Arguments> framings() {
        return Stream.of(
                Arguments.of(Framing.lengthPrefixed(2, ByteOrder.LITTLE_ENDIAN), "0200 6e31 0200 6132", "0200 7432"),
                Arguments.of(
                        Framing.lengthPrefixed(4, ByteOrder.BIG_ENDIAN),
                        "00000002 6e31 00000002 6132",
                        "00000002 7432"),
                Arguments.of(Framing.fixedLength(2), "6e31 6132", "7432"),
                Arguments.of(Framing.delimited("||"), "6e31 7c7c 6132 7c7c", "7432 7c7c"),
                Arguments.of(Framing.lines(), "6e31 0d0a 6132 0a", "7432 0a"));
    }

    @ParameterizedTest
    @MethodSource("framings")
    void eachFramingWorksMergedAndByteByByte(Framing framing, String input, String output) {
        RawPeer peer = serve(framing, null);

        peer.send(hex(input));
        for (byte each : hex(input)) {
            peer.send(new byte[] {each});
        }

        assertThat(world.log).containsExactly("connected", new Num(1), new Ask(2), new Num(1), new Ask(2));
        assertThat(peer.take()).isEqualTo(hex(output + output));
    }

    static Stream<Framing> boundedFramings() {
        return Stream.of(Framing.lengthPrefixed(2, ByteOrder.BIG_ENDIAN), Framing.delimited("||"), Framing.lines());
    }

    @ParameterizedTest
    @MethodSource("boundedFramings")
    void theLargestFrameArrivesHoweverItIsCutAndOneByteMoreCloses(Framing framing) {
        world.serve(
                server -> server.limits(Limits.builder().maxMessageBytes(1024).build())
                        .format("digits", new Digits(framing, null))
                        .listen(ADDRESS));
        RawPeer peer = new RawPeer(world, ADDRESS);
        byte[] largest = framing.wrap(bytes("n" + "0".repeat(1023)));

        peer.send(largest);
        for (byte each : largest) {
            peer.send(new byte[] {each});
        }
        assertThat(world.got(Num.class)).hasSize(2);
        peer.send(framing.wrap(bytes("n" + "0".repeat(1024))));

        assertThat(peer.closed).isTrue();
        assertThat(world.got(CloseReason.class)).singleElement().asString().contains("PROTOCOL_ERROR");
    }

    @Test
    void contentThatWouldBreakTheFramingIsRefused() {
        assertThatThrownBy(() -> Framing.lines().wrap(bytes("a\nb"))).hasMessageContaining("delimiter");
        assertThatThrownBy(() -> Framing.delimited("||").wrap(bytes("a|"))).hasMessageContaining("delimiter");
        assertThatThrownBy(() -> Framing.fixedLength(2).wrap(bytes("abc"))).hasMessageContaining("not 3");
        assertThatThrownBy(() -> Framing.lengthPrefixed(1, ByteOrder.BIG_ENDIAN).wrap(new byte[256]))
                .hasMessageContaining("256");
    }

    @Test
    void answersKeepTheOrderOfRequestsButPingsDoNotWait() {
        CompletableFuture<Reply<Told>> slow = new CompletableFuture<>();
        world.serveOnly(
                Messages.PROTOCOL,
                server -> server.format("digits", new Digits(Framing.lines(), null))
                        .listen(ADDRESS)
                        .onRequest(
                                Ask.class,
                                (session, ask) -> ask.n() == 1 ? Reply.later(slow) : Reply.refuse("Too high")));
        RawPeer peer = new RawPeer(world, ADDRESS).send(bytes("a1\na2\nping\n"));
        assertThat(text(peer.take())).isEqualTo("pong\n");

        slow.complete(Reply.reply(new Told(1)));
        world.network.advance(Duration.ZERO);

        assertThat(text(peer.take())).isEqualTo("t1\nno: Too high\n");
    }

    @Test
    void aBroadcastSkipsPeersWhoseFormatLacksTheType() {
        RawPeer peer = serve(Framing.lines(), null);
        assertThat(world.server.sessions().get(0).send(new Rush(0)).status()).isEqualTo(SendResult.Status.NOT_ACCEPTED);
        World.Client nativeClient = world.connected();

        world.server.broadcast(new Rush(1));
        world.server.broadcast(new Num(2));
        world.server.close();

        assertThat(text(peer.take())).isEqualTo("n2\nbye: SHUTDOWN\n");
        assertThat(nativeClient.log).containsSubsequence(new Rush(1), new Num(2));
    }

    @Test
    void aBadOrEndlessFrameClosesAfterTheAnswersBeforeIt() {
        RawPeer bad = serve(Framing.lines(), null).send(bytes("a1\nnonsense\na2\n"));
        RawPeer endless = new RawPeer(world, ADDRESS).send(new byte[(1 << 20) + 1]);

        assertThat(text(bad.take())).isEqualTo("t1\nbye: PROTOCOL_ERROR\n");
        assertThat(bad.closed && endless.closed).isTrue();
        assertThat(world.got(CloseReason.class).get(1).message()).contains("1048576");
        assertThat(world.server.bufferedBytes()).isZero();
    }

    @Test
    void whatAPeerSaidBeforeClosingIsAllHandledAtTheAllowedRate() {
        serve(Framing.lines(), null).send(bytes("n1\n".repeat(8000))).close();
        assertThat(world.got(Num.class).size()).isLessThan(5100);

        world.network.advance(ofSeconds(4));

        assertThat(world.got(Num.class)).hasSize(8000);
        assertThat(world.log)
                .last()
                .isEqualTo(new CloseReason(CloseReason.Code.CLOSED, "The peer closed the connection"));
    }

    @Test
    void aPeerThatClosesItsHalfStillGetsItsAnswers() throws IOException {
        Executor later = CompletableFuture.delayedExecutor(20, TimeUnit.MILLISECONDS);
        try (NetServer server = NetServer.builder(Messages.PROTOCOL)
                        .format("digits", new Digits(Framing.lines(), null))
                        .listen("digits://127.0.0.1:0")
                        .onRequest(
                                Ask.class,
                                (session, ask) -> Reply.later(
                                        CompletableFuture.supplyAsync(() -> Reply.reply(new Told(ask.n())), later)))
                        .start();
                Socket socket = new Socket(
                        InetAddress.getLoopbackAddress(),
                        Address.parse(server.address()).port())) {
            socket.setSoTimeout(60_000);
            socket.getOutputStream().write(bytes("a1\na2\n"));
            socket.shutdownOutput();

            assertThat(text(socket.getInputStream().readAllBytes())).isEqualTo("t1\nt2\n");
        }
    }

    @Test
    void silenceEndsASessionOnlyIfTheFormatSaysSo() {
        world.serve(server -> server.format("digits", new Digits(Framing.lines(), ofMinutes(2)))
                .format("quiet", new Digits(Framing.lines(), null))
                .listen(ADDRESS, "quiet://server:3"));
        RawPeer limited = new RawPeer(world, ADDRESS);
        RawPeer unlimited = new RawPeer(world, "quiet://server:3");

        world.network.advance(ofSeconds(119));
        assertThat(limited.closed).isFalse();
        world.network.advance(ofSeconds(2));
        assertThat(limited.closed).isTrue();
        world.network.advance(ofMinutes(30));
        assertThat(unlimited.closed).isFalse();
    }

    @Test
    void aClientCanSpeakAFormatToo() {
        WireFormat format = new Digits(Framing.lines(), null);
        world.serve(server -> server.format("digits", format)
                .listen(ADDRESS)
                .onMessage(Num.class, (session, num) -> session.send(num)));
        World.Client client = world.client(Messages.PROTOCOL, World.LAGGY, builder -> builder.format("digits", format));

        client.net.connect(ADDRESS);
        IntStream.range(0, 3).forEach(n -> client.net.send(new Num(n)));
        world.network.advance(ofSeconds(1));

        assertThat(client.got(Num.class)).containsExactly(new Num(0), new Num(1), new Num(2));
    }
}
