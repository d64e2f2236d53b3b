package dev.tickwire.lockstep;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The last two snapshots and the frames since the older one: the newer serves joiners, the older a desync's replay. If no
 * snapshot comes, the oldest frames go anyway, and joiners wait for the next.
 */
final class FrameLog {
    private static final int MOST_BYTES = 16 << 20;
    /** An array's header and padding, and its place in the list. */
    private static final int FRAME_OVERHEAD = 24;

    /** A state, and every frame after it. */
    record Tail(Snapshot from, List<byte[]> frames, long heldBytes) {
        Tail(Snapshot from, List<byte[]> frames) {
            this(
                    from,
                    frames,
                    from.bytes().size()
                            + frames.stream()
                                    .mapToLong(frame -> frame.length + FRAME_OVERHEAD)
                                    .sum());
        }
    }

    private final int snapshotEvery;
    private final int mostFrames;
    private final List<byte[]> frames = new ArrayList<>();
    private final NavigableMap<Long, Snapshot> snapshots = new TreeMap<>();
    private long dropped;
    private long bytes;

    FrameLog(int snapshotEvery) {
        this.snapshotEvery = snapshotEvery;
        mostFrames = Math.max(4_096, 8 * snapshotEvery);
        add(Snapshot.START);
    }

    long newest() {
        return dropped + frames.size();
    }

    boolean hasSnapshot() {
        return !snapshots.isEmpty();
    }

    boolean isFull() {
        return frames.size() >= mostFrames || bytes >= MOST_BYTES;
    }

    void add(byte[] frame) {
        if (isFull()) {
            dropThrough(dropped + frames.size() / 4);
        }
        frames.add(frame);
        bytes += frame.length;
    }

    void add(Snapshot snapshot) {
        if (snapshot.frame() >= dropped) {
            snapshots.putIfAbsent(snapshot.frame(), snapshot);
        }
        if (snapshots.size() > 2) {
            snapshots.pollFirstEntry();
            dropThrough(snapshots.firstKey());
        }
    }

    private void dropThrough(long frame) {
        List<byte[]> old = frames.subList(0, (int) (frame - dropped));
        old.forEach(each -> bytes -= each.length);
        old.clear();
        dropped = frame;
        snapshots.headMap(frame).clear();
    }

    boolean wantsSnapshot(long frame) {
        return snapshots.isEmpty() || frame - snapshots.lastKey() >= snapshotEvery || bytes > MOST_BYTES / 2;
    }

    long heldBytes() {
        long held = bytes + (long) frames.size() * FRAME_OVERHEAD;
        for (Snapshot snapshot : snapshots.values()) {
            held += snapshot.bytes().size();
        }
        return held;
    }

    /** Whether the tail keeps alive what the log has dropped. */
    boolean isOutlivedBy(Tail tail) {
        return tail.from().frame() < dropped;
    }

    /** What such tails hold. Those from one snapshot share their bytes. */
    long outlivingBytes(Stream<Tail> tails) {
        return tails
                .filter(this::isOutlivedBy)
                .collect(Collectors.toMap(tail -> tail.from().frame(), Tail::heldBytes, Math::max))
                .values()
                .stream()
                .mapToLong(Long::longValue)
                .sum();
    }

    /** From the last snapshot at or before a frame. */
    Optional<Tail> tail(long frame) {
        return Optional.ofNullable(snapshots.floorEntry(frame))
                .map(from -> new Tail(
                        from.getValue(), List.copyOf(frames.subList((int) (from.getKey() - dropped), frames.size()))));
    }
}
