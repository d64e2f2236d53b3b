package dev.tickwire.net.sync;

import com.google.protobuf.Message;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A client's own entity, moved at once by its inputs. When the server's word comes, the inputs that it had not yet run
 * are run again on top of it, and any difference is faded out. {@link Inputs} is the server's half.
 *
 * <pre>{@code
 * Prediction<Fighter, Move> me = new Prediction<>(fighters, TICK, Rules::step);
 * // Each frame, after net.update():
 * me.update(number -> walking ? Move.newBuilder().setNumber(number).setX(x).setY(y).build() : null);
 * draw(me.pose());
 * }</pre>
 */
public final class Prediction<E extends Message, I> {
    /** A frame that took longer than this many ticks loses the rest. */
    private static final int MOST_CATCH_UP = 4;

    private final Replica<E> replica;
    private final long tick;
    private final BiFunction<E, ? super I, E> rule;
    private final Queue<I> pending = new ArrayDeque<>();
    private int lastNumber;
    private long nextTick;
    private boolean idle = true;
    private @Nullable Guess<E> guess;

    /** The entity after every input, and the two poses between which the present tick is drawn. */
    private record Guess<E>(E entity, Pose from, Pose to, Correction correction) {}

    /**
     * Predicts until the replica is closed.
     *
     * @param tick the server's
     * @param rule what one input does to the entity; the same as the server's
     */
    public Prediction(Replica<E> replica, Duration tick, BiFunction<E, ? super I, E> rule) {
        if (tick.isNegative() || tick.isZero()) {
            throw new IllegalArgumentException("tick is " + tick + "; it must be positive");
        }
        this.replica = replica;
        this.tick = tick.toNanos();
        this.rule = rule;
        replica.confirmations.add(this::reconcile);
        reconcile(true);
    }

    /**
     * Asks for an input if a tick is due, runs it and sends it. The function puts the number that it is given in the
     * input, or returns null to do nothing. It is not asked while 64 inputs are unconfirmed, as on a broken link.
     */
    public void update(IntFunction<@Nullable I> inputWithNumber) {
        long now = replica.net.nowNanos();
        nextTick = idle ? now : Math.max(nextTick, now - MOST_CATCH_UP * tick);
        while (nextTick <= now) {
            Guess<E> last = guess;
            I input = last == null || pending.size() == Inputs.MOST_PENDING
                    ? null
                    : inputWithNumber.apply(lastNumber + 1);
            if (last == null || input == null) {
                idle = true;
                return;
            }
            idle = false;
            E next = rule.apply(last.entity, input);
            guess = new Guess<>(next, last.to, replica.kind.poseOf(next), last.correction);
            replica.net.send(input);
            pending.add(input);
            lastNumber++;
            nextTick += tick;
        }
    }

    /** The entity as the server will have it after our inputs; null while we own none. */
    public @Nullable E entity() {
        return guess == null ? null : guess.entity;
    }

    /** What to draw now; null while we own no entity. */
    public @Nullable Pose pose() {
        long now = replica.net.nowNanos();
        return guess == null ? null : guess.correction.applyTo(between(guess.from, guess.to, now), now);
    }

    /** How many inputs the server has not confirmed. */
    public int pendingInputs() {
        return pending.size();
    }

    private Pose between(Pose from, Pose to, long now) {
        return to.toward(from, Math.max(0, Math.min(1, (double) (nextTick - now) / tick)));
    }

    private void reconcile(boolean jumped) {
        E entity = replica.get(replica.ownId());
        int unconfirmed = replica.isFollowing() ? lastNumber - replica.lastInput() : 0;
        while (pending.size() > Math.max(0, unconfirmed)) {
            pending.remove();
        }
        if (entity == null) {
            guess = null;
            return;
        }
        for (I input : pending) {
            entity = rule.apply(entity, input);
        }
        Pose to = replica.kind.poseOf(entity);
        Pose shown = pose();
        if (jumped || guess == null || shown == null) {
            guess = new Guess<>(entity, to, to, Correction.none(to));
        } else {
            long now = replica.net.nowNanos();
            Pose from = guess.from.shifted(guess.to, to, 1);
            guess = new Guess<>(entity, from, to, new Correction(shown, between(from, to, now), now));
        }
    }
}
