package dev.tickwire.net.room;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Where rooms are looked up. Its answers are hints: only a room itself gives out places. Any thread may call it, no
 * method may block, and calls take effect in the order they were made.
 */
public interface RoomDirectory {
    /** A directory for one server, in its memory. This is the default. */
    static RoomDirectory inMemory() {
        return new MemoryDirectory();
    }

    /** A positive id, higher than all before. */
    CompletableFuture<Integer> nextId();

    /** Adds or replaces a room's entry. A room keeps its kind, group and code. */
    CompletableFuture<Void> put(Entry entry);

    CompletableFuture<Void> remove(int roomId);

    CompletableFuture<Optional<Entry>> find(int roomId);

    CompletableFuture<Optional<Entry>> findByCode(String code);

    /** The oldest public, joinable room of a group. */
    CompletableFuture<Optional<Entry>> findJoinable(String group);

    /** Public rooms with ids above {@code after}, lowest first. A null kind is any kind. */
    CompletableFuture<List<RoomInfo>> list(@Nullable String kind, int after, int limit);

    /**
     * What the directory keeps about a room.
     *
     * @param group equal for rooms of one kind with equal options
     * @param code set for private rooms only
     * @param node the {@link Cluster#node()} that has the room; empty on a single server
     */
    record Entry(RoomInfo info, String group, @Nullable String code, String node) {}
}
