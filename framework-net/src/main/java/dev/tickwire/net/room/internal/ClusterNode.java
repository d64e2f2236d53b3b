package dev.tickwire.net.room.internal;

import dev.tickwire.core.event.Scheduler;
import dev.tickwire.net.room.Arrival;
import dev.tickwire.net.room.Cluster;
import dev.tickwire.net.room.RoomDirectory;
import dev.tickwire.net.room.RoomInfo;
import dev.tickwire.net.transport.Address;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One server's own rooms, copied to its cluster under a lease. Its answers come from memory, so it serves on while the
 * cluster's store is down, and fills the store again afterwards.
 */
public final class ClusterNode implements RoomDirectory {
    /** A store that has just come back hears from every node at once. */
    private static final int REBUILD_BATCH = 100;

    private static final Set<String> WILDCARDS = Set.of("0.0.0.0", "::", "0:0:0:0:0:0:0:0");

    public final Cluster cluster;
    public final Arrival arrival;

    private final List<String> advertised;
    private final RoomDirectory own = RoomDirectory.inMemory();
    private final Map<Integer, Entry> entries = new HashMap<>();
    private List<String> addresses = List.of();
    private int load;
    private boolean takesRooms = true;
    private boolean left;

    public ClusterNode(Cluster cluster, Arrival arrival, List<String> advertised) {
        this.cluster = cluster;
        this.arrival = arrival;
        this.advertised = advertised;
    }

    /** Takes out the lease, once the listeners have their ports. */
    public void start(List<Address> listening, Scheduler loop) {
        List<Address> reachable = (advertised.isEmpty()
                        ? listening.stream()
                        : advertised.stream()
                                .flatMap(text -> text.contains("://")
                                        ? Stream.of(Address.parse(text))
                                        : listening.stream().map(address -> address.withHost(text))))
                .filter(Address::isBuiltIn)
                .toList();
        for (Address address : reachable) {
            if (WILDCARDS.contains(address.host())) {
                throw new IllegalArgumentException("Other nodes cannot send clients to " + address.withFingerprint(null)
                        + "; advertise the host by which clients reach this one");
            }
        }
        synchronized (this) {
            addresses = reachable.stream().map(Address::toString).toList();
        }
        renew();
        loop.execute(() -> loop.every(Cluster.RENEWAL, this::renew));
    }

    public synchronized void stopTakingRooms() {
        takesRooms = false;
        renew();
    }

    public synchronized void leave() {
        left = true;
        cluster.leave();
    }

    private synchronized void renew() {
        if (!left) {
            cluster.renew(new Cluster.Status(addresses, load, takesRooms && !addresses.isEmpty()))
                    .thenAccept(intact -> {
                        if (!intact) {
                            rebuild();
                        }
                    });
        }
    }

    private synchronized void rebuild() {
        rebuild(List.copyOf(entries.keySet()).iterator());
    }

    private synchronized void rebuild(Iterator<Integer> ids) {
        List<CompletableFuture<Void>> batch = new ArrayList<>();
        while (ids.hasNext() && batch.size() < REBUILD_BATCH) {
            Entry entry = entries.get(ids.next());
            if (entry != null) {
                batch.add(cluster.directory().put(entry));
            }
        }
        if (ids.hasNext()) {
            CompletableFuture.allOf(batch.toArray(CompletableFuture<?>[]::new)).thenRun(() -> rebuild(ids));
        }
    }

    @Override
    public CompletableFuture<Integer> nextId() {
        return cluster.directory().nextId();
    }

    /** A copy that fails needs no handling: the next renewal asks for all. */
    @Override
    public synchronized CompletableFuture<Void> put(Entry room) {
        Entry entry = new Entry(room.info(), room.group(), room.code(), cluster.node());
        load += weight(entry) - weight(entries.put(entry.info().id(), entry));
        cluster.directory().put(entry);
        return own.put(entry);
    }

    @Override
    public synchronized CompletableFuture<Void> remove(int roomId) {
        load -= weight(entries.remove(roomId));
        cluster.directory().remove(roomId);
        return own.remove(roomId);
    }

    private static int weight(@Nullable Entry entry) {
        return entry == null ? 0 : 1 + entry.info().players() + entry.info().spectators();
    }

    @Override
    public CompletableFuture<Optional<Entry>> find(int roomId) {
        return own.find(roomId);
    }

    @Override
    public CompletableFuture<Optional<Entry>> findByCode(String code) {
        return own.findByCode(code);
    }

    @Override
    public CompletableFuture<Optional<Entry>> findJoinable(String group) {
        return own.findJoinable(group);
    }

    @Override
    public CompletableFuture<List<RoomInfo>> list(@Nullable String kind, int after, int limit) {
        return own.list(kind, after, limit);
    }
}
