package dev.tickwire.server.admin;

import com.google.gson.Gson;
import dev.tickwire.net.NetServer;
import dev.tickwire.server.admin.Site.Page;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A server's admin port: a live page at {@code /}, Prometheus metrics at {@code /metrics}, {@code /health} and {@code
 * /ready}. It opens and closes with the server, and changes nothing in it.
 *
 * <pre>{@code
 * NetServer.builder(PROTOCOL).install(Admin.at("localhost:9100")).start();
 * }</pre>
 *
 * <p>Install it before accounts and other interceptors, or it does not count the messages that they refuse.
 */
public final class Admin implements Consumer<NetServer.Builder> {
    private static final Duration LONGEST_STALL = Duration.ofSeconds(2);
    private static final Gson GSON = new Gson();

    private final Site site;
    private final Meters meters;

    private Admin(String hostAndPort, @Nullable String token) {
        this.site = new Site(hostAndPort, token);
        try {
            this.meters = new Meters();
        } catch (NoClassDefFoundError e) {
            throw new IllegalStateException("The admin port needs io.micrometer:micrometer-registry-prometheus", e);
        }
    }

    /** On a loopback address, such as {@code localhost:9100}, for everyone on this machine. Port 0 takes any. */
    public static Admin at(String hostAndPort) {
        return new Admin(hostAndPort, null);
    }

    /** On any address. The figures then need {@code Authorization: Bearer TOKEN}, of 16 characters or more. */
    public static Admin at(String hostAndPort, @Nullable String token) {
        return new Admin(hostAndPort, token);
    }

    /** The page's address, with the real port once the server has started. */
    public String url() {
        return site.url();
    }

    /** A game's own meters go here, and are served at {@code /metrics} too. */
    public MeterRegistry registry() {
        return meters.registry();
    }

    @Override
    public void accept(NetServer.Builder builder) {
        builder.install(meters::install).onStart(this::open).onStop(site::close);
    }

    private void open(NetServer server) {
        Dashboard dashboard = new Dashboard(server, meters);
        site.every(Dashboard.INTERVAL, dashboard::sample);
        site.open(
                Map.of(
                        "/", () -> Page.resource("admin.html", "text/html"),
                        "/admin.css", () -> Page.resource("admin.css", "text/css"),
                        "/admin.js", () -> Page.resource("admin.js", "text/javascript"),
                        "/health", () -> health(server),
                        "/ready", () -> readiness(server)),
                Map.of(
                        "/metrics", () -> new Page(200, "text/plain; version=0.0.4", meters.scrape()),
                        "/state", () -> new Page(200, "application/json", GSON.toJson(dashboard.state()))));
    }

    private static Page health(NetServer server) {
        return CompletableFuture.supplyAsync(() -> Page.text(200, "ok"), server.loop())
                .completeOnTimeout(Page.text(503, "stalled"), LONGEST_STALL.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    private static Page readiness(NetServer server) {
        if (server.isDraining()) {
            return Page.text(503, "draining");
        }
        return server.addresses().isEmpty() ? Page.text(503, "starting") : health(server);
    }
}
