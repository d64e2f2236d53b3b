package dev.tickwire.net.testkit;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.tickwire.net.room.Cluster;
import dev.tickwire.net.room.RoomDirectory;
import dev.tickwire.net.room.RoomInfo;
import dev.tickwire.net.transport.Loop;
import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What several servers share, in memory and in virtual time, where production has Redis.
 *
 * <pre>{@code
 * TestCluster cluster = new TestCluster(network);
 * NetServer.builder(protocol).network(network.host()).listen("tcp://localhost:0").cluster(cluster.newNode()).start();
 * }</pre>
 */
public final class TestCluster {
    private record Lease(Cluster.Status status, long renewedAt, Set<Integer> rooms) {}

    private record Expiring<T>(T value, long until) {}

    private final TestNetwork network;
    private final Loop loop;
    private final RoomDirectory rooms = RoomDirectory.inMemory();
    private final Map<String, Lease> leases = new LinkedHashMap<>();
    private final Map<String, Integer> loads = new HashMap<>();
    private final Map<String, Expiring<String>> pins = new HashMap<>();
    private final Map<String, Expiring<Cluster.Pass>> tickets = new HashMap<>();
    private final Map<Class<?>, Object> services = new HashMap<>();
    private boolean down;
    private int nodes;

    public TestCluster(TestNetwork network) {
        this.network = network;
        this.loop = network.host().openLoop("cluster", true);
    }

    /** For one server's builder. */
    public Cluster newNode() {
        return new Node("node" + ++nodes);
    }

    /** While it is down every call fails. It comes back empty. */
    public void setDown(boolean down) {
        this.down = down;
        if (down) {
            List.copyOf(leases.keySet()).forEach(this::drop);
            tickets.clear();
        }
    }

    private void drop(String node) {
        Optional.ofNullable(leases.remove(node)).ifPresent(lease -> lease.rooms.forEach(rooms::remove));
    }

    private boolean isSilent(Lease lease, Duration time) {
        return network.nowNanos() - lease.renewedAt >= time.toNanos();
    }

    private <T> Expiring<T> keep(T value, Duration time) {
        return new Expiring<>(value, network.nowNanos() + time.toNanos());
    }

    private <T> Optional<T> fresh(@Nullable Expiring<T> kept) {
        return Optional.ofNullable(kept)
                .filter(it -> it.until > network.nowNanos())
                .map(Expiring::value);
    }

    private <T> CompletableFuture<T> call(Supplier<T> command) {
        return down ? failedFuture(new IOException("The store is down")) : CompletableFuture.supplyAsync(command, loop);
    }

    private <T> CompletableFuture<T> ask(Supplier<CompletableFuture<T>> query) {
        return call(query).thenCompose(answer -> answer);
    }

    private final class Node implements Cluster, RoomDirectory {
        private final String name;

        Node(String name) {
            this.name = name;
        }

        @Override
        public String node() {
            return name;
        }

        @Override
        public RoomDirectory directory() {
            return this;
        }

        @Override
        public CompletableFuture<Boolean> renew(Status status) {
            return call(() -> {
                Map.copyOf(leases).forEach((node, lease) -> {
                    if (isSilent(lease, LEASE)) {
                        drop(node);
                    }
                });
                Lease old = leases.get(name);
                leases.put(name, new Lease(status, network.nowNanos(), old == null ? new HashSet<>() : old.rooms));
                loads.put(name, status.load());
                return old != null;
            });
        }

        @Override
        public CompletableFuture<Void> leave() {
            return CompletableFuture.runAsync(() -> drop(name), loop);
        }

        @Override
        public CompletableFuture<String> place(@Nullable String group) {
            return call(() -> {
                Optional<String> pinned = fresh(pins.get(group)).filter(this::takesRooms);
                if (pinned.isPresent()) {
                    return pinned.get();
                }
                String least = leases.keySet().stream()
                        .filter(this::takesRooms)
                        .min(Comparator.<String>comparingInt(node -> loads.getOrDefault(node, 0))
                                .thenComparing(node -> !node.equals(name)))
                        .orElse(name);
                loads.merge(least, 1, Integer::sum);
                if (group != null) {
                    pins.put(group, keep(least, GROUP_PIN));
                }
                return least;
            });
        }

        private boolean takesRooms(String node) {
            Lease lease = leases.get(node);
            return lease != null && lease.status.takesRooms() && !isSilent(lease, DOUBT);
        }

        @Override
        public CompletableFuture<List<String>> issue(String node, String ticket, Pass pass) {
            return call(() -> {
                tickets.put(node + " " + ticket, keep(pass, TICKET_LIFE));
                Lease lease = leases.get(node);
                return lease == null ? List.of() : lease.status.addresses();
            });
        }

        @Override
        public CompletableFuture<Optional<Pass>> redeem(String ticket) {
            return call(() -> fresh(tickets.remove(name + " " + ticket)));
        }

        @Override
        public <T> T shared(Class<T> service, Supplier<T> local) {
            return service.cast(services.computeIfAbsent(service, first -> local.get()));
        }

        @Override
        public CompletableFuture<Integer> nextId() {
            return ask(rooms::nextId);
        }

        @Override
        public CompletableFuture<Void> put(Entry entry) {
            return ask(() -> {
                Lease lease = leases.get(name);
                if (lease == null) {
                    return completedFuture(null);
                }
                lease.rooms.add(entry.info().id());
                return rooms.put(entry);
            });
        }

        @Override
        public CompletableFuture<Void> remove(int roomId) {
            return ask(() -> rooms.remove(roomId));
        }

        @Override
        public CompletableFuture<Optional<Entry>> find(int roomId) {
            return ask(() -> rooms.find(roomId));
        }

        @Override
        public CompletableFuture<Optional<Entry>> findByCode(String code) {
            return ask(() -> rooms.findByCode(code));
        }

        @Override
        public CompletableFuture<Optional<Entry>> findJoinable(String group) {
            return ask(() -> rooms.findJoinable(group));
        }

        @Override
        public CompletableFuture<List<RoomInfo>> list(@Nullable String kind, int after, int limit) {
            return ask(() -> rooms.list(kind, after, limit));
        }
    }
}
