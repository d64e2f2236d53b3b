package dev.tickwire.net.room;

import dev.tickwire.core.session.Limits;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * What all the rooms of one server hold for their clients. It is apart from the sessions' budget, or rooms could fill
 * that and have players closed. For any thread.
 */
final class RoomMemory {
    private static final Logger LOG = LoggerFactory.getLogger(Room.class);
    /** A change within one step takes no lock. */
    private static final int STEP = 4 << 10;

    private final long limit;
    /** Only the meters that read above 0. */
    private final Map<OpenRoom, Set<Meter>> holders = new LinkedHashMap<>();

    private long used;

    RoomMemory(Limits limits) {
        this.limit = 2 * Math.min(limits.maxBufferedBytes(), Long.MAX_VALUE / 2);
    }

    synchronized void forget(OpenRoom room) {
        Set<Meter> meters = holders.remove(room);
        if (meters != null) {
            meters.forEach(meter -> used -= meter.counted);
        }
    }

    private synchronized void count(Meter meter, long bytes) {
        if (meter.evicting) {
            return;
        }
        used += bytes - meter.counted;
        meter.counted = bytes;
        Set<Meter> meters = holders.computeIfAbsent(meter.room.open(), room -> new LinkedHashSet<>());
        if (bytes > 0) {
            meters.add(meter);
        } else {
            meters.remove(meter);
        }
    }

    /** Evicts under no lock, since that runs game code. */
    private void enforce() {
        for (Meter worst = takeWorst(); worst != null; worst = takeWorst()) {
            worst.room.open().loop.runInLoop(worst::evict);
        }
    }

    /** Null if all fits. The worst is written off at once, so that no other suffers while its loop gets round to it. */
    private synchronized @Nullable Meter takeWorst() {
        if (used <= limit) {
            return null;
        }
        Meter worst = holders.values().stream()
                .flatMap(Set::stream)
                .max(Comparator.comparingLong(meter -> meter.counted))
                .orElseThrow();
        LOG.warn("Rooms hold over {} bytes; freeing {} in room {}", limit, worst.counted, worst.room.id());
        count(worst, 0);
        worst.evicting = true;
        return worst;
    }

    /** See {@link Room#meterMemory}. */
    static final class Meter implements LongConsumer {
        private final Room room;
        private final Consumer<String> free;
        private volatile long counted;
        private volatile boolean evicting;

        Meter(Room room, Consumer<String> free) {
            this.room = room;
            this.free = free;
        }

        @Override
        public void accept(long bytes) {
            if (bytes < 0) {
                throw new IllegalArgumentException("A room cannot hold " + bytes + " bytes");
            }
            long stepped = bytes - bytes % STEP;
            if (stepped != counted && !room.open().closed) {
                RoomMemory memory = room.open().registry.memory;
                boolean grew = stepped > counted;
                memory.count(this, stepped);
                if (grew) {
                    memory.enforce();
                }
            }
        }

        private void evict() {
            if (!room.open().closed) {
                room.open().guard(() -> free.accept("The server ran out of memory, and this took the most"));
            }
            evicting = false;
        }
    }
}
