package dev.tickwire.lockstep;

import dev.tickwire.core.event.Listeners;
import dev.tickwire.core.event.Subscription;
import dev.tickwire.lockstep.internal.ClosedFrame;
import dev.tickwire.lockstep.internal.Wire;
import dev.tickwire.lockstep.replay.internal.Coding;
import dev.tickwire.lockstep.sim.Checksum;
import dev.tickwire.lockstep.sim.Frame;
import dev.tickwire.lockstep.sim.Rules;
import dev.tickwire.lockstep.sim.Simulation;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.room.RoomEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A client's side of lockstep: sends its player's commands, and runs the simulation on the frames that come back. Use it
 * on the thread that runs the {@link NetManager}'s listeners. It follows each match of each room that the client joins.
 *
 * <pre>{@code
 * CmdModule<Order, World> cmd = CmdModule.attach(net, RULES);
 * // Once per drawn frame:
 * net.update();
 * cmd.submit(steer);
 * cmd.update();
 * if (cmd.hasStarted()) draw(cmd.simulation(), cmd.alpha());
 * }</pre>
 */
public final class CmdModule<C, W extends Simulation<C, ?>> implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(CmdModule.class);

    private final NetManager net;
    private final Coding<C, W> coding;
    private final Uplink uplink;
    private final Tape tape = new Tape();
    private final List<Subscription> subscriptions = new ArrayList<>();
    private final Listeners<Frame<C>> frameListeners = new Listeners<>();
    private final Listeners<Outcome> endListeners = new Listeners<>();
    private boolean predict;

    private @Nullable Pilot<C, W> pilot;
    /** Outlasts a repair's wait for its snapshot, and the match itself, so that there is always something to draw. */
    private @Nullable Timeline<C, W> confirmed;

    private @Nullable Outcome outcome;
    private @Nullable String failure;
    private boolean started;
    private long announced;
    private boolean fetching;

    private CmdModule(NetManager net, Rules<C, ?, W> rules) {
        this.net = net;
        this.coding = new Coding<>(rules);
        this.uplink = new Uplink(net);
        if (net.protocol().find("lockstep.Frame") == null) {
            throw new IllegalArgumentException(
                    "Add the lockstep messages with Protocol.builder().include(Lockstep.PROTOCOL)");
        }
        subscriptions.add(net.addMsgListener(RoomEvent.Entered.class, entered -> forget()));
        subscriptions.add(net.addMsgListener(Wire.Begin.class, this::begin));
        on(ClosedFrame.class, (follower, frame) -> follower.receiveLive(frame.bytes()));
        on(Wire.Chunk.class, Follower::receive);
        on(Wire.Pause.class, (follower, pause) -> follower.paused = pause.getPaused());
        on(Wire.End.class, (follower, end) -> follower.end = end);
        on(Wire.History.class, (follower, history) -> {
            for (var frame : history.getFramesList()) {
                follower.receive(frame.toByteArray());
            }
        });
        on(
                Wire.Want.class,
                (follower, want) -> uplink.upload(
                        want.getFrame(),
                        Optional.ofNullable(follower.timeline()).flatMap(own -> own.snapshot(want.getFrame()))));
    }

    /** Attach before joining a room. Attaching later costs a round trip to fetch what was missed. */
    public static <C, W extends Simulation<C, ?>> CmdModule<C, W> attach(NetManager net, Rules<C, ?, W> rules) {
        return new CmdModule<>(net, rules);
    }

    private interface Handler<F, M> {
        void handle(F follower, M message) throws IOException;
    }

    private <M> void on(Class<M> type, Handler<Follower<C, W>, M> handler) {
        subscriptions.add(net.addMsgListener(type, message -> {
            try {
                if (pilot == null) {
                    fetch("the match began without us");
                } else {
                    handler.handle(pilot.follower, message);
                }
            } catch (IOException e) {
                fetch(e.getMessage());
            }
        }));
    }

    private void fetch(@Nullable String why) {
        if (!fetching && failure == null) {
            LOG.info("Fetching the match anew: {}", why);
            fetching = true;
            uplink.send(Wire.Fetch.getDefaultInstance());
        }
    }

    private void begin(Wire.Begin begin) {
        if (!begin.getAgain()) {
            forget();
        } else if (!fetching) {
            LOG.warn("The room is restoring this client's simulation from frame {}; its log says why", begin.getFrom());
        }
        fetching = false;
        try {
            pilot = new Pilot<>(coding, new Follower<>(coding, begin, uplink, tape), uplink);
        } catch (IOException e) {
            failure = e.getMessage();
            LOG.error("Leaving the room. {}", failure);
            net.leave();
        }
    }

    private void forget() {
        // A rematch can begin before the last frames have played.
        announceEnd();
        tape.endMatch();
        pilot = null;
        started = false;
        outcome = null;
        failure = null;
        announced = 0;
        fetching = false;
    }

    /** Sends a command. Returns false, and sends nothing, unless we are a player in a match that is under way. */
    public boolean submit(C command) {
        if (pilot == null
                || slot() < 0
                || pilot.follower.end != null
                || pilot.follower.isFinished()
                || !uplink.isOpen()) {
            return false;
        }
        pilot.submit(command);
        return true;
    }

    /** Steps what is due. When far behind, it stops after 8 ms or 512 frames, and goes on next time. */
    public void update() {
        uplink.update();
        Pilot<C, W> current = pilot;
        if (current == null) {
            return;
        }
        Follower<C, W> follower = current.follower;
        if (follower.timeline() != null) {
            confirmed = follower.timeline();
            started = true;
        }
        current.update(predict, frame -> {
            if (frame.number() > announced) {
                announced = frame.number();
                frameListeners.emit(frame);
            }
        });
        if (follower.isFinished()) {
            announceEnd();
        }
    }

    private void announceEnd() {
        if (outcome == null && pilot != null && pilot.follower.end != null) {
            outcome = Outcome.of(pilot.follower.end, coding);
            tape.endMatch();
            endListeners.emit(outcome);
        }
    }

    /** Whether to run ahead of the server, so that our commands show at once. It is off by default, and may change at any time. */
    public void predict(boolean on) {
        predict = on;
    }

    /** Writes a replay of the present match from here on, or else of the next one. */
    public void record(Path file) throws IOException {
        tape.load(file);
        Timeline<C, W> timeline = pilot == null ? null : pilot.follower.timeline();
        if (pilot != null && timeline != null && outcome == null) {
            tape.startFrom(pilot.follower.begin.getMatch(), timeline);
        }
    }

    /**
     * Hears of each frame once, after {@link #confirmed()} has run it: the place for sounds and other effects that a
     * rollback must not repeat. Frames that a snapshot skips over are not heard.
     */
    public Subscription onFrame(Consumer<? super Frame<C>> listener) {
        return frameListeners.add(listener);
    }

    /** Hears of the outcome once the last frame has run and the room has decided. */
    public Subscription onEnd(Consumer<? super Outcome> listener) {
        return endListeners.add(listener);
    }

    /** Whether the present match has a simulation. It stays true after the end, until the next room or match. */
    public boolean hasStarted() {
        return started;
    }

    /**
     * The simulation to draw: the predicted one, if any. Ask on each drawn frame, as the instance can change. Between
     * matches it is the last one's, so it throws only before the first.
     */
    public W simulation() {
        Prediction<C, W> shown = pilot == null ? null : pilot.shownPrediction();
        return shown == null ? confirmed() : shown.simulation();
    }

    /** The simulation that has run only the server's frames. */
    public W confirmed() {
        return timeline().simulation();
    }

    /** How far drawing is from the previous frame's state to that of {@link #simulation()}, from 0 to 1. */
    public float alpha() {
        return pilot == null ? 1 : pilot.alpha();
    }

    /** The last frame that {@link #confirmed()} has run. */
    public long frame() {
        return started ? timeline().frame() : 0;
    }

    /** The checksum of the confirmed state. */
    public long checksum() {
        return Checksum.of(confirmed().snapshot());
    }

    /** Our slot; -1 for a spectator, and before a match. */
    public int slot() {
        return pilot == null ? Peer.SPECTATOR : pilot.follower.begin.getSlot();
    }

    /** How many frames the room has sent that have not run yet, those in the jitter buffer included. */
    public long framesBehind() {
        return pilot == null || pilot.follower.isFinished() ? 0 : pilot.follower.last() - pilot.follower.frame();
    }

    /** How far catching up has come: below 1 while it lasts, and 0 before a match. */
    public float progress() {
        return pilot == null ? 0 : pilot.follower.progress();
    }

    public boolean isPaused() {
        return pilot != null && pilot.follower.paused;
    }

    public Optional<Outcome> outcome() {
        return Optional.ofNullable(outcome);
    }

    /** Why we left a match that we cannot run, such as one of another version. */
    public Optional<String> failure() {
        return Optional.ofNullable(failure);
    }

    /** Stops listening, and completes the replay. It does not leave the room. */
    @Override
    public void close() {
        subscriptions.forEach(Subscription::cancel);
        tape.close();
        pilot = null;
    }

    private Timeline<C, W> timeline() {
        if (confirmed == null) {
            throw new IllegalStateException("There is no simulation yet; wait for hasStarted()");
        }
        return confirmed;
    }
}
