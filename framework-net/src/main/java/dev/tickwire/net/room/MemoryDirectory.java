package dev.tickwire.net.room;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** An index for each question, so that no answer looks at rooms that it does not return. */
final class MemoryDirectory implements RoomDirectory {
    private final Map<Integer, Entry> byId = new HashMap<>();
    private final Map<String, Entry> byCode = new HashMap<>();
    private final NavigableMap<Integer, Entry> listed = new TreeMap<>();
    private final Map<String, NavigableMap<Integer, Entry>> listedByKind = new HashMap<>();
    private final Map<String, NavigableMap<Integer, Entry>> joinableByGroup = new HashMap<>();
    private int lastId;

    @Override
    public synchronized CompletableFuture<Integer> nextId() {
        lastId = Math.incrementExact(lastId);
        return completedFuture(lastId);
    }

    @Override
    public synchronized CompletableFuture<Void> put(Entry entry) {
        int id = entry.info().id();
        remove(id);
        byId.put(id, entry);
        if (entry.code() != null) {
            byCode.put(entry.code(), entry);
        } else {
            listed.put(id, entry);
            listedByKind
                    .computeIfAbsent(entry.info().kind(), kind -> new TreeMap<>())
                    .put(id, entry);
            if (entry.info().joinable()) {
                joinableByGroup
                        .computeIfAbsent(entry.group(), group -> new TreeMap<>())
                        .put(id, entry);
            }
        }
        return completedFuture(null);
    }

    @Override
    public synchronized CompletableFuture<Void> remove(int roomId) {
        Entry entry = byId.remove(roomId);
        if (entry != null) {
            byCode.remove(entry.code());
            listed.remove(roomId);
            remove(listedByKind, entry.info().kind(), roomId);
            remove(joinableByGroup, entry.group(), roomId);
        }
        return completedFuture(null);
    }

    private static void remove(Map<String, NavigableMap<Integer, Entry>> index, String key, int roomId) {
        index.computeIfPresent(key, (same, rooms) -> {
            rooms.remove(roomId);
            return rooms.isEmpty() ? null : rooms;
        });
    }

    @Override
    public synchronized CompletableFuture<Optional<Entry>> find(int roomId) {
        return completedFuture(Optional.ofNullable(byId.get(roomId)));
    }

    @Override
    public synchronized CompletableFuture<Optional<Entry>> findByCode(String code) {
        return completedFuture(Optional.ofNullable(byCode.get(code)));
    }

    @Override
    public synchronized CompletableFuture<Optional<Entry>> findJoinable(String group) {
        return completedFuture(Optional.ofNullable(joinableByGroup.get(group))
                .map(rooms -> rooms.firstEntry().getValue()));
    }

    @Override
    public synchronized CompletableFuture<List<RoomInfo>> list(@Nullable String kind, int after, int limit) {
        NavigableMap<Integer, Entry> rooms = kind == null ? listed : listedByKind.getOrDefault(kind, new TreeMap<>());
        List<RoomInfo> page = new ArrayList<>();
        // Not a stream: that would count the whole tail first.
        for (var rest = rooms.tailMap(after, false).values().iterator(); rest.hasNext() && page.size() < limit; ) {
            page.add(rest.next().info());
        }
        return completedFuture(page);
    }
}
