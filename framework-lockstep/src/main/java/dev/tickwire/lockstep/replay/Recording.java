package dev.tickwire.lockstep.replay;

import com.google.protobuf.ByteString;
import dev.tickwire.lockstep.replay.internal.Coding;
import dev.tickwire.lockstep.replay.internal.ReplayFile;
import dev.tickwire.lockstep.replay.internal.Stored;
import dev.tickwire.lockstep.sim.Frame;
import dev.tickwire.lockstep.sim.Simulation;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Supplier;

/** A replay file's contents, by frame. */
final class Recording<C, W extends Simulation<C, ?>> {
    final Coding<C, W> coding;
    final Supplier<W> factory;
    final long tickNanos;
    final NavigableMap<Long, Frame<C>> frames = new TreeMap<>();
    final NavigableMap<Long, Long> checksums = new TreeMap<>();
    final NavigableMap<Long, ByteString> states = new TreeMap<>();
    final NavigableMap<Long, ByteString> claims = new TreeMap<>();
    boolean cutOff = true;

    Recording(InputStream in, Coding<C, W> coding) throws IOException {
        ReplayFile file = new ReplayFile(in);
        Stored.Entry entry = file.next();
        if (entry == null || !entry.hasMatch()) {
            throw new IOException("It ends before its match began");
        }
        this.coding = coding;
        this.factory = coding.factory(entry.getMatch());
        this.tickNanos = entry.getMatch().getTickNanos();
        while (cutOff && (entry = file.next()) != null) {
            add(entry);
        }
        if (in.read() >= 0) {
            throw new IOException("It is damaged: bytes follow its end");
        }
    }

    private void add(Stored.Entry entry) throws IOException {
        switch (entry.getKindCase()) {
            case FRAME -> {
                Frame<C> frame = coding.decodeFrame(entry.getFrame().toByteArray());
                long before = frame.number() - 1;
                if (before < 0) {
                    throw new IOException("It is damaged: a frame has the number " + frame.number());
                } else if (before != 0 && !frames.containsKey(before) && !states.containsKey(before)) {
                    throw new IOException("It is damaged: frame " + before + " is missing");
                }
                frames.put(frame.number(), frame);
            }
            case CHECKSUMS -> {
                Stored.Checksums run = entry.getChecksums();
                for (int i = 0; i < run.getValuesCount(); i++) {
                    checksums.put(run.getFirst() + (long) i * run.getEvery(), run.getValues(i));
                }
            }
            case STATE -> keep(entry.getState(), states);
            case CLAIMED -> keep(entry.getClaimed(), claims);
            case RESTORED -> {
                List.of(checksums, states)
                        .forEach(all ->
                                all.tailMap(entry.getRestored().getFrame()).clear());
                frames.tailMap(entry.getRestored().getFrame(), false).clear();
                keep(entry.getRestored(), states);
            }
            case END -> {
                List.of(frames, states)
                        .forEach(all -> all.tailMap(entry.getEnd(), false).clear());
                cutOff = false;
            }
            default -> throw new IOException("It is damaged: an entry is of no known kind");
        }
    }

    /** States stay encoded, which is far smaller, but a bad one fails now. */
    private void keep(Stored.State state, NavigableMap<Long, ByteString> where) throws IOException {
        if (state.getFrame() < 0) {
            throw new IOException("It is damaged: a state is of frame " + state.getFrame());
        }
        coding.decodeState(state.getSnapshot());
        where.put(state.getFrame(), state.getSnapshot());
    }

    Object decode(ByteString state) {
        try {
            return coding.decodeState(state);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    long firstFrame() {
        return frames.containsKey(1L) || states.isEmpty() ? 0 : states.firstKey();
    }

    long lastFrame() {
        return Math.max(frames.isEmpty() ? 0 : frames.lastKey(), states.isEmpty() ? 0 : states.lastKey());
    }
}
