package dev.tickwire.lockstep;

import dev.tickwire.lockstep.internal.ClosedFrame;
import dev.tickwire.lockstep.internal.Input;
import dev.tickwire.lockstep.internal.Wire;
import dev.tickwire.lockstep.replay.internal.Coding;
import dev.tickwire.lockstep.replay.internal.FrameBytes;
import dev.tickwire.lockstep.replay.internal.Recorder;
import dev.tickwire.lockstep.replay.internal.Stored;
import dev.tickwire.lockstep.sim.SeatChange;
import dev.tickwire.lockstep.sim.Simulation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One match on the server: closes its frames and decides its end. Runs on the room's thread. */
final class Host<C, W extends Simulation<C, ?>> {
    private static final Logger LOG = LoggerFactory.getLogger(Host.class);
    /** The log grows by about 1 KiB for each player and frame at most, so it need not be counted on each. */
    private static final int TICKS_PER_COUNT = 32;

    /** The room that the match is in. */
    interface Venue {
        void broadcast(Object message);

        void desynced(Desync desync);

        LongConsumer meterMemory(Consumer<String> free);

        void kick(int slot, String reason);

        void close(String reason);
    }

    private final Coding<C, W> coding;
    private final Venue venue;
    private final Recorder recorder;
    private final List<Peer> peers = new ArrayList<>();
    private final List<Seat> seats = new ArrayList<>();
    private final FrameBytes builder = new FrameBytes();
    private final Cadence cadence;
    private final FrameLog log;
    private final CatchUp catchUp;
    private final Uploads uploads;
    private final Referee referee;
    private final Claims claims;
    private final Holdings holdings;
    private final @Nullable Pace pace;
    private final @Nullable Timeline<C, W> own;
    private Wire.@Nullable End end;
    private boolean paused;
    private long ticks;

    Host(Coding<C, W> coding, LockstepOptions options, Stored.Match match, Recorder recorder, Venue venue)
            throws IOException {
        this.coding = coding;
        this.venue = venue;
        this.recorder = recorder;
        cadence = new Cadence(match.getTickNanos(), options.checkEvery, options.strictDelay);
        log = new FrameLog(options.snapshotEvery);
        catchUp = new CatchUp(match, cadence, log);
        uploads = new Uploads(coding, cadence, peers);
        claims = new Claims(cadence, peers);
        pace = cadence.isStrict() ? new Pace(cadence.strictDelay(), cadence.frames(options.waitLimit)) : null;
        Keeper keeper = new Keeper(coding, match, log, uploads, recorder, venue::desynced);
        referee = new Referee(cadence, peers, options.simulate, keeper);
        holdings = new Holdings(venue, peers, log, claims, uploads, keeper);
        own = options.simulate
                ? new Timeline<>(coding, cadence, coding.factory(match).get(), 0, referee::declare)
                : null;
        if (own != null) {
            keeper.trust(own);
        }
        recorder.match(match);
    }

    /** The simulations hear of it only through {@link #announce}. */
    void add(Peer peer) {
        peers.add(peer);
        serve(peer);
    }

    void remove(Peer peer) {
        peers.remove(peer);
    }

    void announce(Peer peer, SeatChange.Kind change) {
        if (peer.isPlayer() && end == null) {
            while (seats.size() <= peer.slot()) {
                Seat seat = new Seat(seats.size(), cadence);
                seats.add(seat);
                holdings.add(seat);
            }
            seats.get(peer.slot()).add(new SeatChange(peer.slot(), change, peer.name()));
        }
    }

    /** Returns the reason to throw the player out, if there is one. */
    @Nullable
    String input(Peer peer, Input input) {
        int slot = peer.slot();
        if (end != null || !peer.isPlayer()) {
            return null;
        } else if (input.command().length > Lockstep.MAX_COMMAND_BYTES) {
            return "A command of %d bytes is over the limit of %d"
                    .formatted(input.command().length, Lockstep.MAX_COMMAND_BYTES);
        } else if (seats.get(slot).add(input, log.newest() + 1)) {
            holdings.countCommands(slot, seats.get(slot));
            return null;
        }
        seats.get(slot).dropCommands();
        return "Too many commands are waiting; a frame takes %d, or %d bytes"
                .formatted(Seat.MOST_PER_FRAME, Lockstep.MAX_COMMAND_BYTES);
    }

    void report(Peer peer, Wire.Report report) {
        referee.report(peer, report.getChecksums());
    }

    void upload(Peer peer, Wire.Chunk chunk) {
        uploads.receive(peer, chunk);
        holdings.count();
    }

    void claim(Peer peer, Wire.End claim) {
        boolean counts = peer.isPlayer() || peers.stream().noneMatch(Peer::isPlayer);
        if (counts
                && own == null
                && end == null
                && claim.getFrame() > 0
                && claim.getFrame() <= log.newest()
                && Outcome.of(claim, coding).result().isPresent()) {
            Wire.End bare = Wire.End.newBuilder()
                    .setFrame(claim.getFrame())
                    .setChecksum(claim.getChecksum())
                    .setResult(claim.getResult())
                    .build();
            claims.add(peer, bare, log.newest());
        }
    }

    void tick() {
        ticks++;
        if (end == null && !paused && isWatched() && (pace == null || pace.mayClose(log.newest() + 1, peers))) {
            closeFrame();
        }
        if (end == null) {
            claims.decide(log.newest()).ifPresent(this::finish);
        }
        uploads.tick();
        for (int i = 0; i < peers.size(); i++) {
            serve(peers.get(i));
        }
        if (end == null && !log.hasSnapshot() && peers.stream().allMatch(peer -> peer.wantsBegin)) {
            abandon("everyone needs a snapshot, and nobody has one", null);
        }
        if (ticks % TICKS_PER_COUNT == 0) {
            holdings.count();
        }
    }

    /** With everyone away no snapshots come, so a full log must not drop the frames that they will need. */
    private boolean isWatched() {
        return !log.isFull() || peers.stream().anyMatch(peer -> !peer.away);
    }

    private void closeFrame() {
        long number = log.newest() + 1;
        builder.begin(number);
        for (int slot = 0; slot < seats.size(); slot++) {
            seats.get(slot).drain(number, builder);
        }
        byte[] frame = builder.end();
        log.add(frame);
        recorder.frame(number, frame);
        venue.broadcast(new ClosedFrame(frame));
        referee.frameClosed(number);
        if (own != null) {
            simulate(own, frame);
        }
    }

    private void simulate(Timeline<C, W> timeline, byte[] frame) {
        try {
            timeline.step(coding.decodeFrame(frame), true);
        } catch (IOException | RuntimeException e) {
            abandon("its simulation failed", e);
            return;
        }
        Optional.ofNullable(timeline.end()).ifPresent(this::finish);
    }

    private void serve(Peer peer) {
        if (peer.wantsBegin && catchUp.begin(peer, ticks)) {
            claims.withdraw(peer);
            if (paused) {
                peer.session().send(Wire.Pause.newBuilder().setPaused(true).build());
            }
            if (end != null) {
                peer.session().send(end);
            }
        }
        if (!peer.backlog.isEmpty()) {
            peer.backlog.sendSome(peer.session()::send, peer.session()::stats);
            peer.tail = peer.backlog.isEmpty() ? null : peer.tail;
        }
    }

    private void abandon(String why, @Nullable Exception cause) {
        LOG.error("A match of {} ends at frame {}: {}", coding.rules().name(), log.newest(), why, cause);
        finish(Wire.End.newBuilder().setFrame(log.newest()).setDisputed(true).build());
    }

    private void finish(Wire.End decided) {
        end = decided.toBuilder()
                .setDisputed(decided.getDisputed() || referee.sawDispute())
                .build();
        venue.broadcast(end);
        recorder.end(end.getFrame());
    }

    void pause(boolean paused) {
        if (this.paused != paused) {
            this.paused = paused;
            venue.broadcast(Wire.Pause.newBuilder().setPaused(paused).build());
        }
    }

    boolean isPaused() {
        return paused;
    }

    long frame() {
        return end == null ? log.newest() : end.getFrame();
    }

    Optional<Outcome> outcome() {
        return end == null ? Optional.empty() : Optional.of(Outcome.of(end, coding));
    }

    /** Ends the match, with no result if it has none yet. */
    void close() {
        if (end == null) {
            finish(Wire.End.newBuilder().setFrame(log.newest()).build());
        }
    }

    /** The room keeps a match that has ended until the next begins, and only then is its memory free. */
    void release() {
        holdings.release();
    }
}
