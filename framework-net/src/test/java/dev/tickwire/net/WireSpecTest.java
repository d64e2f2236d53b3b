package dev.tickwire.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.internal.Handshake;
import dev.tickwire.net.Messages.Ask;
import dev.tickwire.net.Messages.Num;
import dev.tickwire.net.Messages.Told;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Holds the code to the example bytes in docs/wire.md. */
class WireSpecTest {
    private static final HexFormat HEX = HexFormat.of();

    private final World world = new World();

    private record Line(String speaker, String hex) {}

    private static List<Line> examples(String speakers) throws IOException {
        return Pattern.compile("(?m)^(" + speakers + ")  ([^#\\n]+)")
                .matcher(Files.readString(Path.of("../docs/wire.md")))
                .results()
                .map(line -> new Line(line.group(1), toHex(line.group(2))))
                .toList();
    }

    private static String toHex(String listing) {
        return Pattern.compile("\"([^\"]*)\"")
                .matcher(listing)
                .replaceAll(
                        text -> HEX.formatHex(text.group(1).replace('\'', '"').getBytes(UTF_8)))
                .replace(" ", "");
    }

    private void serve(Protocol.Builder protocol) {
        world.serveOnly(
                protocol.add(Ask.class, Num.class).build(),
                server -> server.onMessage(Num.class, (session, num) -> session.send(num))
                        .onRequest(
                                Ask.class,
                                (session, ask) -> ask.n() == 0 ? Reply.refuse("No") : Reply.reply(new Told(ask.n()))));
    }

    @Test
    void theConversationGoesAsWritten() throws IOException {
        serve(Protocol.builder());
        List<Line> lines = examples("client|server");
        RawPeer client = new RawPeer(world, "tcp://server:1").send(HEX.parseHex(lines.get(0).hex));
        StringBuilder expected = new StringBuilder();
        StringBuilder unsent = new StringBuilder();

        for (Line line : lines.subList(1, lines.size())) {
            if (line.speaker.equals("client")) {
                unsent.append(line.hex);
            } else {
                client.send(HEX.parseHex(unsent));
                unsent.setLength(0);
                expected.append(line.hex);
            }
        }

        byte[] heard = client.take();
        int afterWelcome = 2 + (heard[0] & 0x7F) + (heard[1] << 7);
        assertThat(heard[2]).isEqualTo((byte) 1);
        assertThat(HEX.formatHex(heard, afterWelcome, heard.length)).isEqualTo(expected.toString());
        assertThat(world.log).containsExactly("connected", new CloseReason(CloseReason.Code.CLOSED, "Bye"));
        assertThat(client.closed).isTrue();
    }

    @Test
    void handshakesAreWrittenAsShown() throws IOException {
        var hello = new Handshake.Hello("", 1, 0, new Handshake.Offer("", 1 << 20, List.of("Ask", "Num", "Told")));
        var welcome =
                new Handshake.Welcome("1.xy", 0, 40_000, 300, new Handshake.Offer("", 1 << 20, List.of("Num", "Told")));

        assertThat(HEX.formatHex(hello.toFrame())).isEqualTo(examples("client").get(0).hex);
        assertThat(HEX.formatHex(welcome.toFrame()))
                .isEqualTo(examples("sample").get(0).hex);
    }

    @Test
    void aDatagramIsWrittenAndReadAsShown() throws IOException {
        serve(Protocol.builder().urgent(Num.class));
        String datagram = examples("datagram").get(0).hex;
        RawPeer client = new RawPeer(world, "quic://server:1")
                .send(HEX.parseHex(examples("client").get(0).hex));
        client.send(HEX.parseHex("020400"));

        world.server.broadcast(new Num(7));
        world.network.await(() -> !client.datagrams.isEmpty());
        client.sendDatagram(HEX.parseHex(datagram));

        assertThat(client.datagrams)
                .as("ours, then one with the echo too")
                .containsExactly(datagram, "01" + datagram.substring(2) + datagram.substring(4));
    }
}
