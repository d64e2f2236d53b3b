package dev.tickwire.examples.chat;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.tickwire.net.transport.Address;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Serves the chat page from the WebSocket listener's host, so that the page passes the listener's origin check. */
final class PageServer implements AutoCloseable {
    // Browsers open connections that they may never finish, and one must not hold up the rest.
    private final ExecutorService threads = Executors.newFixedThreadPool(4);
    private final HttpServer http;
    private final Address webSocket;

    PageServer(Address webSocket, int port) {
        this.webSocket = webSocket;
        try (InputStream in = Objects.requireNonNull(PageServer.class.getResourceAsStream("chat.html"))) {
            byte[] page = new String(in.readAllBytes(), UTF_8)
                    .replace("{{port}}", Integer.toString(webSocket.port()))
                    .getBytes(UTF_8);
            http = HttpServer.create(new InetSocketAddress(webSocket.host(), port), 0);
            http.createContext("/", exchange -> serve(exchange, page));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot serve the page on port " + port + ": " + e.getMessage(), e);
        }
        http.setExecutor(threads);
        http.start();
    }

    String url() {
        return new Address("http", webSocket.host(), http.getAddress().getPort(), "/", null).toString();
    }

    @Override
    public void close() {
        http.stop(0);
        threads.shutdownNow();
    }

    private static void serve(HttpExchange exchange, byte[] page) throws IOException {
        try (exchange) {
            if (!exchange.getRequestURI().getPath().equals("/")) {
                exchange.sendResponseHeaders(404, -1);
                return;
            }
            exchange.getResponseHeaders().set("Content-Type", "text/html; charset=utf-8");
            exchange.sendResponseHeaders(200, page.length);
            exchange.getResponseBody().write(page);
        }
    }
}
