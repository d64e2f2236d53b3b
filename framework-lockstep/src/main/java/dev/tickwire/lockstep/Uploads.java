package dev.tickwire.lockstep;

import dev.tickwire.lockstep.internal.Wire;
import dev.tickwire.lockstep.replay.internal.Coding;
import java.io.IOException;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Asks clients for snapshots. Every answer completes, empty if it is refused, wrong or too slow, or its sender has gone. */
final class Uploads {
    private static final Logger LOG = LoggerFactory.getLogger(Uploads.class);
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private record Key(Peer from, long frame) {}

    private record Pending(Download download, long askedAt, CompletableFuture<Optional<Snapshot>> answer) {}

    private final Coding<?, ?> coding;
    private final Cadence cadence;
    private final Collection<Peer> peers;
    private final Map<Key, Pending> pending = new LinkedHashMap<>();
    private long ticks;

    Uploads(Coding<?, ?> coding, Cadence cadence, Collection<Peer> peers) {
        this.coding = coding;
        this.cadence = cadence;
        this.peers = peers;
    }

    CompletableFuture<Optional<Snapshot>> ask(Peer from, long frame, long checksum, int mostBytes) {
        return pending.computeIfAbsent(new Key(from, frame), key -> {
                    from.session().send(Wire.Want.newBuilder().setFrame(frame).build());
                    return new Pending(new Download(coding, checksum, mostBytes), ticks, new CompletableFuture<>());
                })
                .answer();
    }

    void receive(Peer from, Wire.Chunk chunk) {
        Key key = new Key(from, chunk.getFrame());
        Pending upload = pending.get(key);
        try {
            Snapshot whole = upload == null ? null : upload.download().add(chunk);
            if (whole != null) {
                finish(key, Optional.of(whole));
            }
        } catch (IOException e) {
            LOG.debug("No snapshot from slot {}", from.slot(), e);
            finish(key, Optional.empty());
        }
    }

    void tick() {
        ticks++;
        if (!pending.isEmpty()) {
            new LinkedHashMap<>(pending).forEach((key, upload) -> {
                // Each chunk earns another second, so a big state is not cut short and a trickle is.
                Duration allowed = PATIENCE.plusSeconds(upload.download().received() / Snapshot.CHUNK_BYTES);
                if (ticks - upload.askedAt() > cadence.frames(allowed) || !peers.contains(key.from())) {
                    finish(key, Optional.empty());
                }
            });
        }
    }

    long heldBytes() {
        long held = 0;
        for (Pending upload : pending.values()) {
            held += upload.download().received();
        }
        return held;
    }

    void abandon() {
        List.copyOf(pending.keySet()).forEach(key -> finish(key, Optional.empty()));
    }

    private void finish(Key key, Optional<Snapshot> answer) {
        Pending upload = pending.remove(key);
        if (upload != null) {
            upload.answer().complete(answer);
        }
    }
}
