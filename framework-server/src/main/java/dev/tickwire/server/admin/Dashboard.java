package dev.tickwire.server.admin;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.tickwire.net.NetServer;
import dev.tickwire.net.room.Member;
import dev.tickwire.net.room.Room;
import dev.tickwire.net.room.RoomInfo;
import io.micrometer.core.instrument.distribution.HistogramSnapshot;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;

/** What the page shows. It keeps the last minutes, so that the charts are full when someone comes to look. */
final class Dashboard {
    static final Duration INTERVAL = Duration.ofSeconds(1);

    private static final int SAMPLES = 300;
    private static final int MAX_ROOMS = 50;
    private static final int MAX_NAMES = 8;
    private static final long ROOM_PATIENCE_MS = 500;

    private final NetServer server;
    private final Meters meters;
    private final long began = System.nanoTime();
    private final Deque<Sample> history = new ArrayDeque<>();

    /** Messages and bytes are totals, from which the page works out rates. */
    record Sample(
            double seconds,
            int connections,
            int rooms,
            long matches,
            double messagesIn,
            double messagesOut,
            long bytesIn,
            long bytesOut,
            double lateMedianMs,
            double lateP99Ms,
            long heapBytes,
            long bufferedBytes) {}

    record TypeRow(String name, double received, double sent, double sentBytes) {}

    record RoomRow(int id, String kind, int players, int capacity, boolean playing, List<String> names) {}

    record State(
            List<String> addresses,
            boolean draining,
            double interruptions,
            double resumes,
            List<Sample> history,
            List<TypeRow> types,
            Map<String, Double> closes,
            List<RoomRow> rooms) {}

    Dashboard(NetServer server, Meters meters) {
        this.server = server;
        this.meters = meters;
        sample();
    }

    synchronized void sample() {
        List<TypeRow> types = types();
        HistogramSnapshot lateness = meters.lateness.takeSnapshot();
        history.add(new Sample(
                (System.nanoTime() - began) / 1e9,
                meters.connections(),
                server.rooms().count(),
                Meters.matches(server),
                types.stream().mapToDouble(TypeRow::received).sum(),
                types.stream().mapToDouble(TypeRow::sent).sum(),
                meters.bytesIn(),
                meters.bytesOut(),
                lateness.percentileValues()[0].value(MILLISECONDS),
                lateness.percentileValues()[1].value(MILLISECONDS),
                Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory(),
                server.bufferedBytes()));
        if (history.size() > SAMPLES) {
            history.remove();
        }
    }

    State state() {
        Map<String, Double> closes = new TreeMap<>();
        meters.closes.forEach((code, counter) -> closes.put(code.name(), counter.count()));
        return new State(
                server.addresses(),
                server.isDraining(),
                meters.interruptions.count(),
                meters.resumes.count(),
                history(),
                types(),
                closes,
                rooms());
    }

    private synchronized List<Sample> history() {
        return List.copyOf(history);
    }

    private List<TypeRow> types() {
        return meters.traffic.entrySet().stream()
                .map(entry -> new TypeRow(
                        entry.getKey().name(),
                        entry.getValue().received().count(),
                        entry.getValue().sent().count(),
                        entry.getValue().sentBytes().count()))
                .toList();
    }

    /** Each room is read on its own thread. One that is stuck is left out, since the page matters most just then. */
    private List<RoomRow> rooms() {
        List<CompletableFuture<Optional<RoomRow>>> rows = server.rooms().all().stream()
                .sorted(Comparator.comparingInt(Room::id))
                .limit(MAX_ROOMS)
                .map(room -> CompletableFuture.supplyAsync(() -> Optional.of(describe(room)), room)
                        .completeOnTimeout(Optional.empty(), ROOM_PATIENCE_MS, MILLISECONDS))
                .toList();
        return rows.stream().flatMap(row -> row.join().stream()).toList();
    }

    private static RoomRow describe(Room room) {
        RoomInfo info = room.info();
        List<String> names =
                room.players().stream().limit(MAX_NAMES).map(Member::name).toList();
        return new RoomRow(info.id(), info.kind(), info.players(), info.capacity(), info.playing(), names);
    }
}
