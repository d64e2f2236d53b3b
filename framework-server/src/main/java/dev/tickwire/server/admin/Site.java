package dev.tickwire.server.admin;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.tickwire.net.transport.Address;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The admin port's HTTP side: who may read what. */
final class Site {
    private static final Pattern TOKEN = Pattern.compile("[!-~]{16,}");
    private static final Pattern LOOPBACK_HOST =
            Pattern.compile("(?i)(localhost|127(\\.\\d{1,3}){3}|\\[::1\\])(:\\d+)?");
    private static final String POLICY =
            "default-src 'self'; img-src data:; frame-ancestors 'none'; form-action 'none'";
    private static final int MAX_REQUESTS = 32;
    private static final long LONGEST_REQUEST_SECONDS = 5;

    private final Address address;
    private final InetSocketAddress socket;
    private final @Nullable String token;
    private final ScheduledExecutorService clock =
            Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "tickwire-admin-clock"));
    private final ExecutorService threads = new ThreadPoolExecutor(
            0,
            MAX_REQUESTS,
            10,
            TimeUnit.SECONDS,
            new SynchronousQueue<>(),
            task -> new Thread(task, "tickwire-admin"));
    private volatile @Nullable HttpServer http;

    record Page(int status, String type, String body) {
        static Page text(int status, String line) {
            return new Page(status, "text/plain", line + "\n");
        }

        static Page resource(String name, String type) {
            try (InputStream in = Objects.requireNonNull(Site.class.getResourceAsStream(name))) {
                return new Page(200, type, new String(in.readAllBytes(), UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    Site(String hostAndPort, @Nullable String token) {
        try {
            this.address = Address.parse("http://" + hostAndPort);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "The admin address " + hostAndPort + " is not HOST:PORT, as in localhost:9100", e);
        }
        this.socket = new InetSocketAddress(address.host(), address.port());
        this.token = token;
        if (socket.isUnresolved()) {
            throw new IllegalArgumentException("The admin host " + address.host() + " is unknown");
        } else if (token != null && !TOKEN.matcher(token).matches()) {
            throw new IllegalArgumentException("An admin token is 16 or more ASCII characters, with no space");
        } else if (token == null && !socket.getAddress().isLoopbackAddress()) {
            throw new IllegalArgumentException(
                    "Other machines can reach " + hostAndPort + ", so it needs an admin token");
        }
    }

    /** Pages that are {@code open} hold no figures, so they need no token. */
    void open(Map<String, Supplier<Page>> open, Map<String, Supplier<Page>> guarded) {
        HttpServer server;
        try {
            server = HttpServer.create(socket, 0);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot open the admin port at " + url() + ": " + e.getMessage(), e);
        }
        server.createContext("/", exchange -> send(exchange, choose(exchange, open, guarded)));
        server.setExecutor(this::withDeadline);
        http = server;
        server.start();
    }

    /** The JDK's server would wait for ever for half a request. An interrupt closes that connection. */
    private void withDeadline(Runnable request) {
        Future<?> running = threads.submit(request);
        clock.schedule(() -> running.cancel(true), LONGEST_REQUEST_SECONDS, TimeUnit.SECONDS);
    }

    void every(Duration period, Runnable task) {
        clock.scheduleAtFixedRate(task, period.toMillis(), period.toMillis(), TimeUnit.MILLISECONDS);
    }

    String url() {
        HttpServer server = http;
        return address.withPort(
                        server == null ? address.port() : server.getAddress().getPort()) + "/";
    }

    private Page choose(HttpExchange exchange, Map<String, Supplier<Page>> open, Map<String, Supplier<Page>> guarded) {
        Headers headers = exchange.getRequestHeaders();
        String path = exchange.getRequestURI().getPath();
        Supplier<Page> page = open.getOrDefault(path, guarded.get(path));
        if (token == null && !isOwnName(Objects.requireNonNullElse(headers.getFirst("Host"), ""))) {
            return Page.text(403, "With no admin token, this port answers only to localhost");
        } else if (page == null) {
            return Page.text(404, "There is no such page");
        } else if (!exchange.getRequestMethod().equals("GET") && !isHead(exchange)) {
            exchange.getResponseHeaders().set("Allow", "GET, HEAD");
            return Page.text(405, "This port only reads");
        } else if (guarded.containsKey(path) && !isAuthorized(headers.getFirst("Authorization"))) {
            exchange.getResponseHeaders().set("WWW-Authenticate", "Bearer");
            return Page.text(401, "Send the admin token, as in Authorization: Bearer TOKEN");
        }
        return page.get();
    }

    /** A web site can point its own name at 127.0.0.1 to read us through a browser, but its requests carry that name. */
    private boolean isOwnName(String host) {
        return LOOPBACK_HOST.matcher(host).matches() || url().equalsIgnoreCase("http://" + host + "/");
    }

    private boolean isAuthorized(@Nullable String header) {
        return token == null
                || (header != null
                        && MessageDigest.isEqual(header.getBytes(UTF_8), ("Bearer " + token).getBytes(UTF_8)));
    }

    private static boolean isHead(HttpExchange exchange) {
        return exchange.getRequestMethod().equals("HEAD");
    }

    private static void send(HttpExchange exchange, Page page) throws IOException {
        try (exchange) {
            Headers headers = exchange.getResponseHeaders();
            headers.set("Content-Type", page.type + "; charset=utf-8");
            headers.set("Content-Security-Policy", POLICY);
            headers.set("X-Content-Type-Options", "nosniff");
            headers.set("Cache-Control", "no-store");
            byte[] body = isHead(exchange) ? new byte[0] : page.body.getBytes(UTF_8);
            exchange.sendResponseHeaders(page.status, body.length == 0 ? -1 : body.length);
            exchange.getResponseBody().write(body);
        }
    }

    void close() {
        HttpServer server = http;
        if (server != null) {
            server.stop(0);
        }
        clock.shutdownNow();
        threads.shutdownNow();
    }
}
