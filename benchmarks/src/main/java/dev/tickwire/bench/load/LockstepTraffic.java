package dev.tickwire.bench.load;

import dev.tickwire.bench.common.Kind;
import dev.tickwire.bench.common.Scene;
import dev.tickwire.bench.common.Varint;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/** Every player must get every frame in order, and in them each command of its room once. Counts player-frames. */
final class LockstepTraffic extends PacedTraffic {
    private static final long TICK = Scene.TICK.toNanos();

    /** For each room, when its frames arrived, less the ticks before them. */
    private final List<LongStream.Builder> arrivals = new ArrayList<>();

    private final long[] lastFrame = new long[Generator.MOST_CLIENTS];

    LockstepTraffic() {
        super(15);
    }

    @Override
    void send(Client from, long due) {
        if (lastFrame[from.index] > 0) {
            from.send(Kind.INPUT, body.clear().putInt((int) due).flip());
            outstanding += Scene.ROOM_SIZE;
        }
    }

    @Override
    void onMessage(Client to, Kind kind, ByteBuffer frame, long now) throws IOException {
        long number = Varint.get(frame);
        expect(++lastFrame[to.index], number, "frame", to);
        while (frame.hasRemaining()) {
            // An entry is a command, unless it tells of a player joining.
            outstanding -= Varint.get(frame) % 8 == 0 ? 1 : 0;
            int length = (int) Varint.get(frame);
            frame.position(frame.position() + length);
        }
        while (arrivals.size() <= to.room()) {
            arrivals.add(LongStream.builder());
        }
        arrivals.get(to.room()).add(now - number * TICK);
        delivered++;
    }

    @Override
    double offeredRate() {
        return clients.size() * 1e9 / TICK;
    }

    @Override
    void beginMeasuring() {
        super.beginMeasuring();
        arrivals.replaceAll(old -> LongStream.builder());
    }

    /** A room's schedule is taken to pass through its most punctual frame. */
    @Override
    void endMeasuring() {
        for (LongStream.Builder room : arrivals) {
            long[] times = room.build().toArray();
            long punctual = Arrays.stream(times).min().orElse(0);
            Arrays.stream(times).forEach(time -> delays.recordValue(time - punctual));
        }
        arrivals.clear();
    }
}
