package dev.tickwire.server.matchmaking;

import dev.tickwire.net.NetServer;
import dev.tickwire.net.room.Booking;
import dev.tickwire.net.room.Cluster;
import dev.tickwire.server.matchmaking.MatchQueue.Match;
import dev.tickwire.server.matchmaking.MatchQueue.Search;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes a match from the queue to the least loaded node, and its seat keys from there to its players' nodes. No step
 * is retried: the searches of a match that is lost on the way return to the queue when their lease is up.
 */
final class Matches {
    private static final Logger LOG = LoggerFactory.getLogger(Matchmaker.class);

    /** Searches that may share a match. Those of clients that cannot be redirected stay on their own node. */
    record Pool(Mode mode, int teamSize, @Nullable String onlyOn) {
        String name() {
            return teamSize + " " + Objects.requireNonNullElse(onlyOn, "*") + " " + mode.name;
        }
    }

    final String node;

    private final NetServer server;
    private final @Nullable Cluster cluster;
    private final MatchQueue queue;
    private final Map<String, Mode> modes;
    private final BiConsumer<Search, String> onFound;

    Matches(NetServer server, MatchQueue queue, Map<String, Mode> modes, BiConsumer<Search, String> onFound) {
        this.server = server;
        this.cluster = server.rooms().cluster().orElse(null);
        this.node = cluster == null ? "here" : cluster.node();
        this.queue = queue;
        this.modes = modes;
        this.onFound = onFound;
    }

    void form(Pool pool) {
        queue.turn(pool.name()).thenAccept(waiting -> {
            for (List<Search> players : Grouping.matches(pool.mode, pool.teamSize, waiting)) {
                queue.take(players).thenAccept(taken -> {
                    if (taken) {
                        place(pool, new Match(pool.mode.name, pool.teamSize, players, List.of()));
                    }
                });
            }
        });
    }

    private void place(Pool pool, Match match) {
        if (cluster == null || pool.onlyOn != null) {
            send(node, match);
        } else {
            cluster.place(null).thenAccept(host -> send(host, match));
        }
    }

    private void send(String to, Match match) {
        if (to.equals(node)) {
            receive(match);
        } else {
            queue.post(to, match);
        }
    }

    void collect() {
        if (cluster != null) {
            queue.collect(node).thenAccept(post -> post.forEach(this::receive));
        }
    }

    private void receive(Match match) {
        server.loop().execute(() -> {
            if (match.seatKeys().isEmpty()) {
                host(match);
            }
            for (int i = 0; i < match.seatKeys().size(); i++) {
                onFound.accept(match.players().get(i), match.seatKeys().get(i));
            }
        });
    }

    private void host(Match match) {
        Mode mode = Objects.requireNonNull(modes.get(match.mode()), "Every node needs the same modes");
        List<Search> players = match.players();
        List<Booking.Place> places = IntStream.range(0, players.size())
                .mapToObj(rank -> new Booking.Place(players.get(rank).identity(), Grouping.teamOf(rank, mode.teams)))
                .toList();
        Booking booking = new Booking(mode.name, match.teamSize(), places, mode.patience);
        server.rooms()
                .book(mode.kind, mode.options.apply(match.teamSize()), booking)
                .whenComplete((keys, error) -> {
                    if (error != null || !keys.isOk()) {
                        LOG.warn("No room for a match of {}: {}", mode.name, error == null ? keys : error.toString());
                        return;
                    }
                    Match hosted = new Match(mode.name, match.teamSize(), players, keys.value());
                    players.stream().map(Search::node).distinct().forEach(each -> send(each, hosted));
                });
    }
}
