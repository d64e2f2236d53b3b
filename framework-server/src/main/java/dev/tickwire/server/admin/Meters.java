package dev.tickwire.server.admin;

import dev.tickwire.core.message.Encoded;
import dev.tickwire.core.message.MessageType;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Interceptor;
import dev.tickwire.core.session.Session;
import dev.tickwire.core.session.SessionStats;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.room.Room;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.FileDescriptorMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** What is measured. Labels come only from the protocol and from enums, so no client can multiply the series. */
final class Meters implements Interceptor {
    private static final Duration[] LATENESS_BUCKETS = LongStream.of(1, 2, 5, 10, 20, 50, 100, 250, 1000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);

    final Map<MessageType<?>, Traffic> traffic = new ConcurrentHashMap<>();
    final Map<CloseReason.Code, Counter> closes = new EnumMap<>(CloseReason.Code.class);
    final Counter interruptions = counter("interruptions", "Connections that broke under a session");
    final Counter resumes = counter("resumes", "Sessions that came back on a new connection");
    final Timer lateness = Timer.builder("tickwire.frame.lateness")
            .description("How late rooms' repeating timers ran")
            .serviceLevelObjectives(LATENESS_BUCKETS)
            .publishPercentiles(0.5, 0.99)
            .distributionStatisticExpiry(Duration.ofSeconds(3))
            .register(registry);

    private final Set<Session> open = new HashSet<>();
    private long closedBytesIn;
    private long closedBytesOut;

    record Traffic(Counter received, Counter sent, Counter sentBytes) {}

    Meters() {
        for (CloseReason.Code code : CloseReason.Code.values()) {
            closes.put(code, counter("closes", "Sessions that ended", "reason", code.name()));
        }
    }

    MeterRegistry registry() {
        return registry;
    }

    String scrape() {
        return registry.scrape();
    }

    void install(NetServer.Builder builder) {
        builder.intercept(this)
                .onConnect(this::onConnect)
                .onInterrupt(session -> interruptions.increment())
                .onResume(session -> resumes.increment())
                .onClose(this::onClose)
                .onStart(this::watch)
                .onStop(registry::close);
    }

    private void watch(NetServer server) {
        server.rooms().onTick(lateness::record);
        gauge("connections", "Open sessions, interrupted ones included", this::connections);
        gauge("rooms", "Open rooms", server.rooms()::count);
        gauge("matches", "Rooms that are playing", () -> matches(server));
        gauge("buffered.bytes", "Memory in all sessions' buffers", server::bufferedBytes);
        gauge("draining", "1 once the server takes no new rooms", () -> server.isDraining() ? 1 : 0);
        FunctionCounter.builder("tickwire.received.bytes", this, meters -> (double) meters.bytesIn())
                .description("Bytes read from sessions")
                .register(registry);
        FunctionCounter.builder("tickwire.sent.bytes", this, meters -> (double) meters.bytesOut())
                .description("Bytes written to sessions")
                .register(registry);
        new JvmMemoryMetrics().bindTo(registry);
        new JvmThreadMetrics().bindTo(registry);
        new ProcessorMetrics().bindTo(registry);
        new FileDescriptorMetrics().bindTo(registry);
    }

    static long matches(NetServer server) {
        return server.rooms().all().stream().filter(Room::isPlaying).count();
    }

    @Override
    public @Nullable Refusal received(Session session, Object message) {
        trafficOf(session.protocol().typeOf(message)).received.increment();
        return null;
    }

    @Override
    public void sent(Session session, Encoded message) {
        Traffic counts = trafficOf(message.type());
        counts.sent.increment();
        counts.sentBytes.increment(message.body().length);
    }

    private Traffic trafficOf(MessageType<?> type) {
        Traffic known = traffic.get(type);
        return known != null ? known : traffic.computeIfAbsent(type, this::newTraffic);
    }

    private Traffic newTraffic(MessageType<?> type) {
        return new Traffic(
                counter("messages.received", "Messages that reached the handlers", "type", type.name()),
                counter("messages.sent", "Messages queued, once for each recipient", "type", type.name()),
                counter("messages.sent.bytes", "The bodies of those messages", "type", type.name()));
    }

    private synchronized void onConnect(Session session) {
        open.add(session);
    }

    /** Its bytes move to the totals in one step, or a counter could be seen to fall. */
    private synchronized void onClose(Session session, CloseReason reason) {
        open.remove(session);
        closedBytesIn += session.stats().bytesReceived();
        closedBytesOut += session.stats().bytesSent();
        Objects.requireNonNull(closes.get(reason.code())).increment();
    }

    synchronized int connections() {
        return open.size();
    }

    synchronized long bytesIn() {
        return closedBytesIn + sum(SessionStats::bytesReceived);
    }

    synchronized long bytesOut() {
        return closedBytesOut + sum(SessionStats::bytesSent);
    }

    private long sum(ToLongFunction<SessionStats> figure) {
        return open.stream().map(Session::stats).mapToLong(figure).sum();
    }

    private Counter counter(String name, String description, String... tags) {
        return Counter.builder("tickwire." + name)
                .description(description)
                .tags(tags)
                .register(registry);
    }

    private void gauge(String name, String description, Supplier<Number> value) {
        Gauge.builder("tickwire." + name, value).description(description).register(registry);
    }
}
