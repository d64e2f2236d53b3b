package dev.tickwire.lockstep;

import dev.tickwire.core.event.Subscription;
import dev.tickwire.lockstep.internal.Input;
import dev.tickwire.lockstep.internal.Wire;
import dev.tickwire.lockstep.replay.internal.Coding;
import dev.tickwire.lockstep.replay.internal.Recorder;
import dev.tickwire.lockstep.replay.internal.Stored;
import dev.tickwire.lockstep.sim.Checksum;
import dev.tickwire.lockstep.sim.Rules;
import dev.tickwire.net.room.Member;
import dev.tickwire.net.room.Room;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A room that runs lockstep matches: it merges the players' commands into frames, compares their checksums, and brings
 * joiners up to date. It starts when it is full; override {@link #onJoin} to call {@link #start()} at another time.
 *
 * <pre>{@code
 * NetServer.builder(Lockstep.PROTOCOL).room("duel", () -> new LockstepRoom(RULES, 2)).start();
 * }</pre>
 */
public class LockstepRoom extends Room {
    private static final Logger LOG = LoggerFactory.getLogger(LockstepRoom.class);

    private final Coding<?, ?> coding;
    private final LockstepOptions options;
    private @Nullable Match match;

    public LockstepRoom(Rules<?, ?, ?> game, int players) {
        this(game, players, LockstepOptions.defaults());
    }

    @SuppressWarnings("this-escape") // Handlers run only once the room is open.
    public LockstepRoom(Rules<?, ?, ?> game, int players, LockstepOptions options) {
        if (players > Lockstep.MAX_PLAYERS) {
            throw new IllegalArgumentException(players + " players exceed the limit of " + Lockstep.MAX_PLAYERS);
        }
        this.coding = new Coding<>(game);
        this.options = options;
        rules().capacity(players);
        beforeStart(this::startMatch);
        beforeClose(this::stopMatch);
        onMessage(Input.class, this::onInput);
        on(Wire.Ran.class, (peer, ran) -> peer.ran = ran.getFrame());
        on(Wire.Fetch.class, (peer, fetch) -> peer.wantsBegin |= !peer.questioned);
        on(Wire.Report.class, (peer, report) -> host().report(peer, report));
        on(Wire.Chunk.class, (peer, chunk) -> host().upload(peer, chunk));
        on(Wire.End.class, (peer, claim) -> host().claim(peer, claim));
    }

    private <M> void on(Class<M> type, BiConsumer<Peer, M> handler) {
        onMessage(type, (member, message) -> {
            Peer peer = match == null ? null : match.attendance.peer(member);
            if (peer != null) {
                handler.accept(peer, message);
            }
        });
    }

    private void onInput(Member member, Input input) {
        Peer peer = match == null ? null : match.attendance.peer(member);
        String offence = peer == null ? null : host().input(peer, input);
        if (offence != null) {
            kick(member, offence);
        }
    }

    /** The last frame closed, or the last of the match once it has ended; 0 before a match. */
    public final long frame() {
        return match == null ? 0 : match.host.frame();
    }

    /** Stops closing frames, or goes on. Commands given meanwhile wait. */
    public final void pause(boolean paused) {
        host().pause(paused);
    }

    public final boolean isPaused() {
        return match != null && match.host.isPaused();
    }

    /** How the latest match ended, once it has. */
    public final Optional<Outcome> outcome() {
        return match == null ? Optional.empty() : match.host.outcome();
    }

    @Override
    protected boolean hasRunningMatch() {
        return isPlaying() && outcome().isEmpty();
    }

    /**
     * The match has ended, and the room takes no more players. It stays until its members leave. For a rematch, call
     * {@link #finish()} and then {@link #start()}.
     */
    protected void onEnd(Outcome outcome) {}

    /** A client went out of step. The report has been logged, and the client is being repaired. */
    protected void onDesync(Desync desync) {}

    @Override
    protected void onJoin(Member member) {
        if (players().size() == info().capacity()) {
            start();
        }
    }

    private void startMatch() {
        stopMatch();
        if (match != null) {
            match.host.release();
        }
        try {
            match = new Match();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        match.attendance.take(members());
    }

    private void stopMatch() {
        if (match != null) {
            match.ticker.cancel();
            match.told = true;
            match.host.close();
        }
    }

    private Host<?, ?> host() {
        if (match == null) {
            throw new IllegalStateException("The match has not begun; call start() first");
        }
        return match.host;
    }

    /** Ties one match to this room. */
    private final class Match implements Host.Venue {
        // Random, since room ids and seeds repeat.
        private final String name = coding.rules().name() + "-"
                + Checksum.hex(ThreadLocalRandom.current().nextLong());

        final Host<?, ?> host;
        final Attendance attendance;
        final Subscription ticker;
        private boolean told;

        Match() throws IOException {
            long seed = options.seed != null
                    ? options.seed
                    : ThreadLocalRandom.current().nextLong();
            Stored.Match header = coding.match(seed, info().capacity(), options.tick);
            host = new Host<>(coding, options, header, recorder(), this);
            attendance = new Attendance(host);
            ticker = LockstepRoom.this.tick(options.tick, this::tick);
        }

        private Recorder recorder() {
            try {
                Path folder = options.replayFolder;
                return folder == null ? new Recorder() : Recorder.create(folder.resolve(name + ".replay"));
            } catch (IOException e) {
                LOG.error("Room {} cannot record its match", id(), e);
                return new Recorder();
            }
        }

        private void tick() {
            if (!isPlaying()) {
                stopMatch();
                return;
            }
            attendance.take(members());
            host.tick();
            if (!told) {
                host.outcome().ifPresent(outcome -> {
                    told = true;
                    rules().joinWhilePlaying(false);
                    onEnd(outcome);
                });
            }
        }

        @Override
        public void broadcast(Object message) {
            LockstepRoom.this.broadcast(message);
        }

        @Override
        public LongConsumer meterMemory(Consumer<String> free) {
            // An eviction from another loop may come after a rematch has freed the memory.
            return LockstepRoom.this.meterMemory(reason -> {
                if (this.equals(match)) {
                    free.accept(reason);
                }
            });
        }

        @Override
        public void kick(int slot, String reason) {
            Optional.ofNullable(player(slot)).ifPresent(player -> LockstepRoom.this.kick(player, reason));
        }

        @Override
        public void close(String reason) {
            LockstepRoom.this.close(reason);
        }

        @Override
        public void desynced(Desync desync) {
            LOG.warn("In room {}, {}", id(), desync.toString().replaceAll("\\p{Cntrl}", " "));
            if (options.replayFolder != null) {
                try {
                    desync.saveReplay(options.replayFolder.resolve(
                            "%s-desync-%d-slot%d.replay".formatted(name, desync.frame(), desync.slot())));
                } catch (IOException e) {
                    LOG.error("Room {} cannot save the desync's replay", id(), e);
                }
            }
            onDesync(desync);
        }
    }
}
