package dev.tickwire.lockstep;

import com.google.protobuf.UnsafeByteOperations;
import dev.tickwire.lockstep.internal.Wire;
import dev.tickwire.lockstep.replay.internal.Stored;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Brings a client up to date from a snapshot and the frames since. The start of a match, a late join, a spectator, a
 * rejoin and a repair all take this path.
 */
final class CatchUp {
    /** Asking again and again must not make the room send much. */
    private static final Duration INTERVAL = Duration.ofSeconds(2);

    private final Stored.Match match;
    private final Cadence cadence;
    private final FrameLog log;

    CatchUp(Stored.Match match, Cadence cadence, FrameLog log) {
        this.match = match;
        this.cadence = cadence;
        this.log = log;
    }

    /** Returns false if it is too soon, or the log has no snapshot. */
    boolean begin(Peer peer, long tick) {
        FrameLog.Tail tail = peer.away || tick < peer.nextBegin
                ? null
                : log.tail(log.newest()).orElse(null);
        if (tail == null) {
            return false;
        }
        boolean again = peer.beganAt >= 0;
        peer.session()
                .send(Wire.Begin.newBuilder()
                        .setMatch(match)
                        .setSlot(peer.slot())
                        .setFrom(tail.from().frame())
                        .setChecksum(tail.from().checksum())
                        .setNewest(log.newest())
                        .setCheckEvery(cadence.checkEvery())
                        .setStrictDelay(cadence.strictDelay())
                        .setAgain(again)
                        .build());
        peer.wantsBegin = false;
        peer.beganAt = log.newest();
        peer.nextBegin = again ? tick + cadence.frames(INTERVAL) : 0;
        peer.reportedThrough = 0;
        peer.backlog.clear();
        peer.backlog.add(tail.from().chunks());
        peer.backlog.add(history(tail.frames()));
        peer.tail = peer.backlog.isEmpty() ? null : tail;
        return true;
    }

    /** The parts share the log's bytes, which never change, so a crowd of joiners holds them once. */
    private static List<Wire.History> history(List<byte[]> frames) {
        List<Wire.History> parts = new ArrayList<>();
        for (int i = 0; i < frames.size(); ) {
            Wire.History.Builder part = Wire.History.newBuilder();
            for (int bytes = 0; i < frames.size() && bytes < Snapshot.CHUNK_BYTES; i++) {
                part.addFrames(UnsafeByteOperations.unsafeWrap(frames.get(i)));
                bytes += frames.get(i).length;
            }
            parts.add(part.build());
        }
        return parts;
    }
}
