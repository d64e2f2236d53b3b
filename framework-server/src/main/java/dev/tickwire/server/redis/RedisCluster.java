package dev.tickwire.server.redis;

import dev.tickwire.core.message.Protocol;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.room.Cluster;
import dev.tickwire.net.room.RoomDirectory;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a server one node of several, which share rooms, presence and the match queue in Redis or Valkey.
 *
 * <pre>{@code
 * NetServer.builder(protocol).install(RedisCluster.connect("redis://10.0.0.5:6379", "cards")).start();
 * }</pre>
 */
public final class RedisCluster implements Cluster, Consumer<NetServer.Builder>, AutoCloseable {
    private final Store store;
    private final RedisDirectory directory;
    private final RedisPresence presence;
    private final RedisQueue queue;

    private RedisCluster(Store store) {
        this.store = store;
        this.directory = new RedisDirectory(store);
        this.presence = new RedisPresence(store);
        this.queue = new RedisQueue(store);
    }

    /**
     * Connects one node. Nodes with the same {@code game} are one cluster, and their keys begin with {@code
     * tickwire:GAME:}.
     *
     * @throws java.io.UncheckedIOException if Redis cannot be used
     */
    public static RedisCluster connect(String url, String game) {
        if (RedisCluster.class.getResource("/io/lettuce/core/RedisClient.class") == null) {
            throw new IllegalStateException("Redis needs the optional dependency io.lettuce:lettuce-core");
        }
        return new RedisCluster(new Store(url, "tickwire:" + game + ":"));
    }

    /** The connection closes with the server. */
    @Override
    public void accept(NetServer.Builder builder) {
        builder.cluster(this).onStart(server -> speak(server.protocol())).onStop(this::close);
    }

    /** Rooms' options are messages, so the directory needs the game's protocol. */
    void speak(Protocol protocol) {
        directory.protocol = protocol;
    }

    @Override
    public String node() {
        return store.node;
    }

    @Override
    public RoomDirectory directory() {
        return directory;
    }

    @Override
    public CompletableFuture<Boolean> renew(Status status) {
        return store.renew(List.of(
                        LEASE.toMillis(),
                        String.join(" ", status.addresses()),
                        status.load(),
                        status.takesRooms(),
                        directory.lastCount()))
                .thenApply(reply -> {
                    directory.sawCount(Long.parseLong(reply.get(1)));
                    boolean intact = Boolean.parseBoolean(reply.get(0));
                    if (!intact) {
                        presence.restore();
                    }
                    return intact;
                });
    }

    @Override
    public CompletableFuture<Void> leave() {
        return store.tell("leave");
    }

    @Override
    public CompletableFuture<String> place(@Nullable String group) {
        return store.call(
                        "place",
                        Objects.requireNonNullElse(group, ""),
                        LEASE.minus(DOUBT).toMillis(),
                        GROUP_PIN.toMillis())
                .thenApply(reply -> reply.get(0));
    }

    @Override
    public CompletableFuture<List<String>> issue(String node, String ticket, Pass pass) {
        return store.call("issue", node, ticket, Texts.of(pass), TICKET_LIFE.toMillis())
                .thenApply(reply -> reply.stream()
                        .flatMap(addresses -> Stream.of(addresses.split(" ")))
                        .filter(address -> !address.isEmpty())
                        .toList());
    }

    @Override
    public CompletableFuture<Optional<Pass>> redeem(String ticket) {
        return store.call("redeem", ticket)
                .thenApply(reply -> reply.stream().findFirst().map(text -> Texts.read(text, Pass.class)));
    }

    @Override
    public <T> T shared(Class<T> service, Supplier<T> local) {
        return Stream.of(presence, queue)
                .filter(service::isInstance)
                .map(service::cast)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("Redis holds no " + service.getSimpleName()));
    }

    @Override
    public void close() {
        store.close();
    }
}
