package dev.tickwire.net.transport;

import static dev.tickwire.net.transport.Rig.until;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Limits;
import dev.tickwire.net.Messages.Num;
import dev.tickwire.net.NetEvent;
import dev.tickwire.net.NetServer;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The server as a web page sees it. */
@ExtendWith(NoLeaks.class)
class WebSocketTest {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
    private static final String SWITCHING = "HTTP/1.1 101 Switching Protocols";

    @RegisterExtension
    final Rig rig = new Rig();

    /** The JDK's client, keeping whole messages and the close code. */
    private final class Page implements WebSocket.Listener {
        final BlockingQueue<String> heard = new LinkedBlockingQueue<>();
        final AtomicInteger pings = new AtomicInteger();
        final WebSocket socket;
        private final StringBuilder message = new StringBuilder();

        Page(String address) {
            socket = HTTP.newWebSocketBuilder()
                    .buildAsync(URI.create(address), this)
                    .join();
            rig.keep(socket::abort);
        }

        String next() throws InterruptedException {
            return heard.poll(Rig.PATIENCE.toSeconds(), TimeUnit.SECONDS);
        }

        @Override
        public void onOpen(WebSocket from) {
            from.request(Long.MAX_VALUE);
        }

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
            message.append(text);
            if (last) {
                heard.add(message.toString());
                message.setLength(0);
            }
            return null;
        }

        @Override
        public CompletionStage<?> onPing(WebSocket from, ByteBuffer data) {
            pings.incrementAndGet();
            return null;
        }

        @Override
        public CompletionStage<?> onPong(WebSocket from, ByteBuffer data) {
            heard.add("pong " + UTF_8.decode(data));
            return null;
        }

        @Override
        public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
            heard.add("closed " + code);
            return null;
        }
    }

    private static String request(Socket socket, String path, String... headers) throws IOException {
        socket.getOutputStream()
                .write(("GET " + path
                                + " HTTP/1.1\r\nUpgrade: websocket\r\nConnection: keep-alive, Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                                + "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n" + String.join("\r\n", headers)
                                + "\r\n\r\n")
                        .getBytes(UTF_8));
        StringBuilder head = new StringBuilder();
        for (int next = 0; next >= 0 && head.indexOf("\r\n\r\n") < 0; head.append((char) next)) {
            next = socket.getInputStream().read();
        }
        return head.toString().lines().findFirst().orElseThrow();
    }

    private Socket upgraded(Rig.Listener listener) throws IOException {
        Socket socket = rig.socketTo(listener.address());
        assertThat(request(socket, "/", "Host: localhost")).isEqualTo(SWITCHING);
        return socket;
    }

    @Test
    void aPageTalksJsonAndIsToldWhyItWasClosed() throws Exception {
        Page page = new Page(rig.start(Rig.server("ws").onMessage(Num.class, (session, num) -> session.kick("Out")))
                .address());

        page.socket.sendText("{\r\n  \"type\": \"Ask\",\n", false).join();
        page.socket.sendPing(UTF_8.encode("between fragments")).join();
        assertThat(page.next()).isEqualTo("pong between fragments");
        page.socket.sendText("  \"body\": {\"n\": 5}\n}\n", true).join();
        assertThat(page.next()).isEqualTo("{\"type\":\"Told\",\"body\":{\"n\":5}}");
        page.socket.sendText("{\"type\":\"Num\",\"body\":{\"n\":1}}", true).join();

        assertThat(page.next()).contains("tw.Close", "KICKED", "Out");
        assertThat(page.next()).isEqualTo("closed 1000");
    }

    @Test
    void eachLineIsOneMessageHoweverItIsCut() throws Exception {
        Rig.Listener listener = rig.listen("ws", TransportOptions.defaults());
        Page page = new Page(listener.address().toString());
        LinkEnd server = listener.next();
        String large = "雪é".repeat(100_000);
        byte[] lines = ("one\n" + large + "\nthree\n").getBytes(UTF_8);

        page.socket.sendText(large, true).join();
        server.send(Arrays.copyOf(lines, 5));
        server.send(Arrays.copyOfRange(lines, 5, lines.length));

        assertThat(List.of(page.next(), page.next(), page.next())).containsExactly("one", large, "three");
        until(() -> server.bytes.toString(UTF_8).equals(large + "\n"));
    }

    @Test
    void pingsKeepAQuietPageAndFindADeadOne() throws Exception {
        Queue<CloseReason> closes = new ConcurrentLinkedQueue<>();
        NetServer server = rig.start(Rig.server("ws")
                .limits(Limits.builder()
                        .heartbeat(Duration.ofMillis(50), Duration.ofSeconds(1))
                        .build())
                .onClose((session, reason) -> closes.add(reason)));
        Page quiet = new Page(server.address());

        request(rig.socketTo(Address.parse(server.address())), "/", "Host: localhost");

        until(() -> !closes.isEmpty() && quiet.pings.get() > 22);
        quiet.socket.sendClose(1000, "");
        until(() -> closes.size() == 2);
        assertThat(closes)
                .extracting(CloseReason::code)
                .containsExactly(CloseReason.Code.LOST, CloseReason.Code.CLOSED);
        assertThat(quiet.next()).isEqualTo("closed 1000");
    }

    @Test
    void aMessageOverTheLimitIsRefusedBeforeItsFrameEnds() throws Exception {
        NetServer server = rig.start(
                Rig.server("ws").limits(Limits.builder().maxMessageBytes(1024).build()));
        Socket socket = rig.socketTo(Address.parse(server.address()));
        request(socket, "/", "Host: localhost");

        socket.getOutputStream().write(HexFormat.of().parseHex("81ff000001000000000000000000" + "20".repeat(2000)));

        assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8)).contains("PROTOCOL_ERROR", "1024");
    }

    @Test
    void everyByteOfAFrameIsASignOfLife() throws Exception {
        Rig.Listener listener = rig.listen("ws", TransportOptions.defaults());
        Socket socket = upgraded(listener);
        LinkEnd server = listener.next();

        // An empty message, and then the masked example of RFC 6455, section 5.7.
        for (byte next : HexFormat.of().parseHex("818000000000" + "818537fa213d7f9f4d5158")) {
            int before = server.ask(link -> server.signsOfLife.get());
            socket.getOutputStream().write(next);
            until(() -> server.signsOfLife.get() > before);
        }

        until(() -> server.bytes.toString(UTF_8).equals("\nHello\n"));
    }

    @ParameterizedTest
    @CsvSource({
        "unmasked,               810141,                       1002",
        "an extension,           c18000000000,                 1002",
        "an unknown opcode,      838000000000,                 1002",
        "a lone continuation,    808000000000,                 1002",
        "a message in a message, 018000000000818000000000,     1002",
        "a negative length,      81ff800000000000000000000000, 1002",
        "a long ping,            89fe007e00000000,             1002",
        "binary from a page,     828000000000,                 1003",
        "not UTF-8,              818100000000ff,               1007"
    })
    void aBadFrameEndsTheLinkWithItsCode(String fault, String hex, int code) throws Exception {
        Rig.Listener listener = rig.listen("ws", TransportOptions.defaults());
        Socket socket = upgraded(listener);

        socket.getOutputStream().write(HexFormat.of().parseHex(hex));

        ByteBuffer answer = ByteBuffer.wrap(socket.getInputStream().readAllBytes());
        assertThat(answer.get(0)).as(fault).isEqualTo((byte) 0x88);
        assertThat((int) answer.getShort(2)).as(fault).isEqualTo(code);
        until(listener.next().closed::isDone);
    }

    @Test
    void pingsFromAPeerThatDoesNotReadGetOneAnswer() throws Exception {
        Rig.Listener listener = rig.listen(
                "ws", TransportOptions.builder().sendBufferBytes(16_384).build());
        Socket socket = upgraded(listener);
        LinkEnd server = listener.next();
        int size = 4_000_000;
        server.send(new byte[size]);

        for (int ping = 1; ping <= 20; ping++) {
            int before = server.ask(link -> server.signsOfLife.get());
            socket.getOutputStream().write(HexFormat.of().parseHex("898100000000%02x".formatted(ping)));
            until(() -> server.signsOfLife.get() > before);
        }

        socket.getInputStream().skipNBytes(10 + size);
        assertThat(socket.getInputStream().readNBytes(3)).containsExactly(0x8a, 1, 20);
    }

    @ParameterizedTest
    @CsvSource({
        "localhost:7777,       http://localhost:8080,      101",
        "127.0.0.1:7777,       http://localhost:8080,      101",
        "[::1]:7777,           http://[::1]:8080,          101",
        "localhost:7777,       https://listed.example,     101",
        "localhost:7777,       http://listed.example,      403",
        "localhost:7777,       https://other.example,      403",
        "localhost:7777,       http://localhost.example,   403",
        "localhost:7777,       null,                       403",
        "rebound.example:7777, http://rebound.example:7777, 403"
    })
    void onlyLocalAndListedPagesReachALoopbackListener(String host, String origin, int status) throws Exception {
        Rig.Listener listener = rig.listen(
                "ws",
                TransportOptions.builder()
                        .allowOrigins("https://Listed.example:443/")
                        .build());

        assertThat(request(rig.socketTo(listener.address()), "/", "Host: " + host, "Origin: " + origin))
                .startsWith("HTTP/1.1 " + status);
    }

    @Test
    void aListenerWithAPathAnswersOnlyThere() throws Exception {
        NetServer server = rig.start(Rig.server("ws://127.0.0.1:0/game"));
        Address address = Address.parse(server.address());

        assertThat(rig.connect(server.address() + "?v=2").isServed()).isTrue();
        assertThat(rig.connect(server.address() + "s")
                        .first(NetEvent.ConnectFailed.class)
                        .reason()
                        .message())
                .contains("404");
        assertThat(request(rig.socketTo(address), "/game", "Host: localhost", "Content-Length: 5"))
                .contains("400");
    }

    @ParameterizedTest
    @CsvSource({"4096, 1, 101", "4097, 1, 400", "100, 32500, 101", "100, 32768, 400"})
    void aRequestMayHave4KiBOfLineAnd32KiBOfHeaders(int line, int cookie, String status) throws Exception {
        Rig.Listener listener = rig.listen("ws", TransportOptions.defaults());
        String path = "/" + "a".repeat(line - "GET / HTTP/1.1".length());

        assertThat(request(rig.socketTo(listener.address()), path, "Host: localhost", "Cookie: " + "a".repeat(cookie)))
                .contains(status);
    }
}
