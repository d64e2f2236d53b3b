package dev.tickwire.server.admin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonParser;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.room.Room;
import dev.tickwire.testing.Browser;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AdminTest {
    private static final Protocol PROTOCOL = Protocol.builder().add(Shout.class).build();
    private static final String TOKEN = "16-characters-ok";
    private static final String NAME = "<img src=x onerror=alert(1)>";

    private final NetManager net =
            NetManager.builder(PROTOCOL).executor(Runnable::run).build();
    private Admin admin;
    private NetServer server;

    record Shout(String text) {}

    private static final class Hall extends Room {
        Hall() {
            onMessage(Shout.class, (member, shout) -> broadcast(shout));
        }

        @Override
        protected void onOpen() {
            start();
            every(Duration.ofMillis(20), () -> {});
        }

        @Override
        protected void onStart() {
            rules().joinWhilePlaying(true);
        }
    }

    private void serve(String token) {
        admin = Admin.at("localhost:0", token);
        server = NetServer.builder(PROTOCOL)
                .listen("tcp://localhost:0")
                .install(admin)
                .room("hall", Hall::new)
                .start();
        net.connect(server.address());
        assertThat(net.join(Join.orCreate("hall").withName(NAME)).join().isOk()).isTrue();
        net.send(new Shout("hello"));
    }

    @AfterEach
    void stop() {
        net.close();
        if (server != null) {
            server.close();
        }
    }

    private Socket connect() throws IOException {
        return new Socket("localhost", URI.create(admin.url()).getPort());
    }

    private String get(String path) throws IOException {
        return get(path, "Host: localhost");
    }

    private String get(String path, String headers) throws IOException {
        try (Socket socket = connect()) {
            socket.getOutputStream().write(("GET " + path + " HTTP/1.0\r\n" + headers + "\r\n\r\n").getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    private static void eventually(ThrowingRunnable check) {
        await().atMost(Duration.ofSeconds(30)).untilAsserted(check);
    }

    @Test
    void metricsFollowTheServer() {
        serve(null);
        admin.registry().counter("gold.spent").increment(7);

        eventually(() -> assertThat(get("/metrics"))
                .contains(
                        "tickwire_connections 1.0",
                        "tickwire_rooms 1.0",
                        "tickwire_matches 1.0",
                        "gold_spent_total 7.0")
                .containsPattern("tickwire_messages_received_total\\{type=\"[\\w.]*Shout\"} 1.0")
                .containsPattern("tickwire_messages_sent_bytes_total\\{type=\"[\\w.]*Shout\"} 16.0")
                .containsPattern("tickwire_frame_lateness_seconds_bucket\\{le=\"\\+Inf\"} [1-9]"));
        server.sessions().get(0).kick("Out");
        eventually(() -> assertThat(get("/metrics"))
                .contains("tickwire_connections 0.0", "tickwire_closes_total{reason=\"KICKED\"} 1.0")
                .containsPattern("tickwire_received_bytes_total [1-9]"));
    }

    @Test
    void aStuckLoopIsUnhealthyAndADrainingServerIsNotReady() throws IOException {
        serve(null);
        CompletableFuture<Void> release = new CompletableFuture<>();
        server.loop().execute(release::join);
        try {
            assertThat(get("/health")).startsWith("HTTP/1.1 503");
        } finally {
            release.complete(null);
        }
        eventually(() -> assertThat(get("/ready")).startsWith("HTTP/1.1 200"));

        server.drain(Duration.ofMinutes(1));

        assertThat(get("/ready")).startsWith("HTTP/1.1 503");
        eventually(() -> assertThat(get("/health")).startsWith("HTTP/1.1 200"));
        server.close();
        assertThatThrownBy(this::connect).isInstanceOf(IOException.class);
    }

    @Test
    void withNoTokenOnlyLoopbackNamesAreAnswered() throws IOException {
        serve(null);

        assertThat(get("/state", "Host: 127.0.0.1:80")).startsWith("HTTP/1.1 200");
        assertThat(get("/state", "Host: localhost.example.org")).startsWith("HTTP/1.1 403");
        assertThat(get("/metrics", "Host: 127.0.0.1.example.org")).startsWith("HTTP/1.1 403");
        assertThat(get("/metrics", "Accept: */*")).startsWith("HTTP/1.1 403");
    }

    @Test
    void badSettingsAreRefusedBeforeAPortOpens() {
        assertThatThrownBy(() -> Admin.at("0.0.0.0:0")).hasMessageContaining("needs an admin token");
        assertThatThrownBy(() -> Admin.at("localhost:0", TOKEN.substring(1))).hasMessageContaining("16");
        assertThatThrownBy(() -> Admin.at("9100")).hasMessageContaining("HOST:PORT");
    }

    @Test
    void thePageAsksForTheTokenAndShowsNamesAsText(@TempDir Path temp) throws Exception {
        serve(TOKEN);
        assertThat(get("/metrics")).startsWith("HTTP/1.1 401");
        assertThat(get("/metrics", "Authorization: Bearer " + TOKEN)).startsWith("HTTP/1.1 200");
        assertThat(get("/ready")).doesNotStartWith("HTTP/1.1 401");

        try (Socket unfinished = connect();
                Browser browser = new Browser(temp)) {
            unfinished.getOutputStream().write("GET /".getBytes(UTF_8));
            browser.open(admin.url());
            eventually(() -> assertThat(browser.text("#status")).isEqualTo("Locked"));
            browser.type("#token", "wrong" + Browser.ENTER);
            eventually(() -> assertThat(browser.text("#wrong")).contains("not the token"));
            browser.type("#token", TOKEN + Browser.ENTER);

            eventually(() -> assertThat(browser.text("#rooms")).contains("hall", "playing", NAME));
            assertThat(browser.count("img")).isZero();
            assertThat(browser.count("polyline[points]")).isEqualTo(11);
            eventually(() -> assertThat(browser.text("#types")).contains("Shout"));
            server.drain(Duration.ofMinutes(1));
            eventually(() -> assertThat(browser.text("#status")).isEqualTo("Draining"));
            browser.screenshot("admin");
            assertThat(unfinished.getInputStream().read()).isNegative();
            server.close();
            eventually(() -> assertThat(browser.text("#status")).isEqualTo("Unreachable"));
        }
    }

    @Test
    void thePageListsTheFiftyOldestRooms() {
        serve(null);
        for (int more = 0; more < 50; more++) {
            server.rooms().create("hall", null).join().value();
        }
        eventually(() -> assertThat(JsonParser.parseString(get("/state").split("\r\n\r\n", 2)[1])
                        .getAsJsonObject()
                        .getAsJsonArray("rooms"))
                .extracting(room -> room.getAsJsonObject().get("id").getAsInt())
                .hasSize(50)
                .endsWith(50));
    }
}
