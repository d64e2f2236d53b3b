package dev.tickwire.server.redis;

import dev.tickwire.core.message.Protocol;
import dev.tickwire.net.room.RoomDirectory;
import dev.tickwire.net.room.RoomInfo;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The rooms of all nodes. */
final class RedisDirectory implements RoomDirectory {
    private static final Logger LOG = LoggerFactory.getLogger(RedisCluster.class);

    volatile @Nullable Protocol protocol;

    private final Store store;
    /** The highest count of rooms that Redis has shown us. If it comes back with less, it must not repeat ids. */
    private final AtomicLong lastCount = new AtomicLong();

    RedisDirectory(Store store) {
        this.store = store;
    }

    long lastCount() {
        return lastCount.get();
    }

    void sawCount(long count) {
        lastCount.accumulateAndGet(count, Math::max);
    }

    /** Ids go round, which a large cluster reaches in months: by then the first rooms are long closed. */
    @Override
    public CompletableFuture<Integer> nextId() {
        return store.call("next_id", lastCount()).thenApply(reply -> {
            long count = Long.parseLong(reply.get(0));
            sawCount(count);
            return (int) ((count - 1) % Integer.MAX_VALUE) + 1;
        });
    }

    @Override
    public CompletableFuture<Void> put(Entry entry) {
        RoomInfo info = entry.info();
        return store.tell(
                "put",
                info.id(),
                Objects.requireNonNull(protocol).toJson(entry),
                info.kind(),
                entry.group(),
                Objects.requireNonNullElse(entry.code(), ""),
                info.joinable());
    }

    @Override
    public CompletableFuture<Void> remove(int roomId) {
        return store.tell("remove", roomId);
    }

    @Override
    public CompletableFuture<Optional<Entry>> find(int roomId) {
        return entries("find", roomId).thenApply(Stream::findFirst);
    }

    @Override
    public CompletableFuture<Optional<Entry>> findByCode(String code) {
        return entries("find_code", code).thenApply(Stream::findFirst);
    }

    @Override
    public CompletableFuture<Optional<Entry>> findJoinable(String group) {
        return entries("find_joinable", group).thenApply(Stream::findFirst);
    }

    @Override
    public CompletableFuture<List<RoomInfo>> list(@Nullable String kind, int after, int limit) {
        return entries("list", kind == null ? "" : ":" + kind, after, limit)
                .thenApply(found -> found.map(Entry::info).toList());
    }

    private CompletableFuture<Stream<Entry>> entries(String operation, Object... arguments) {
        return store.call(operation, arguments)
                .thenApply(texts -> texts.stream().flatMap(this::read));
    }

    private Stream<Entry> read(String text) {
        try {
            return Stream.of(Objects.requireNonNull(protocol).fromJson(text, Entry.class));
        } catch (IOException e) {
            // During an upgrade, a newer node's room may have options that this one does not know.
            LOG.debug("Skipping a room that this node cannot read", e);
            return Stream.empty();
        }
    }
}
