package dev.tickwire.net.sync;

import com.google.protobuf.Message;
import dev.tickwire.core.session.Session;
import dev.tickwire.net.room.Member;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;
import java.util.function.BiFunction;
import java.util.function.LongConsumer;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The server's half of {@link Prediction}: it runs each member's inputs on the member's own entity. An input is one
 * tick's worth, and a member earns one a tick, so sending more gains no speed. It belongs to the room's thread.
 *
 * <pre>{@code
 * Inputs<Fighter, Move> moves = new Inputs<>(fighters, Move::getNumber, Rules::step);
 * onMessage(Move.class, moves::add);
 * // Each tick:
 * moves.step();
 * fighters.publish();
 * }</pre>
 */
public final class Inputs<E extends Message, I> {
    /** The most inputs that may be on their way, and the most ticks that a member may save up for a stall. */
    static final int MOST_PENDING = 64;

    /** The size of the largest encoded input. */
    static final int MAX_BYTES = 1024;

    private static final int OVERHEAD_BYTES = 64;

    /** After a stall an entity catches up at this many inputs a tick. */
    private static final int MOST_PER_TICK = 2;

    private final EntitySet<E> set;
    private final ToIntFunction<? super I> numberOf;
    private final BiFunction<E, ? super I, E> rule;
    private final Map<Member, Line> lines = new LinkedHashMap<>();

    /**
     * Starts with no inputs waiting.
     *
     * @param numberOf reads the number that {@link Prediction#update} gave the input
     * @param rule the one that clients predict with. It gets whatever they send, so it must ignore what is senseless
     */
    public Inputs(EntitySet<E> set, ToIntFunction<? super I> numberOf, BiFunction<E, ? super I, E> rule) {
        this.set = set;
        this.numberOf = numberOf;
        this.rule = rule;
    }

    /**
     * Queues an input, which is a message of the protocol. One from a client that is further ahead than {@link
     * Prediction} ever gets is ignored. One of over 1 KiB gets its sender kicked.
     */
    public void add(Member member, I input) {
        int bytes = member.room().protocol().encode(input).body().length;
        if (bytes > MAX_BYTES) {
            member.room().kick(member, "An input of %d bytes is over the limit of %d".formatted(bytes, MAX_BYTES));
            return;
        }
        Line line = lines.get(member);
        if (line == null || line.isStale()) {
            dropStaleLines();
            line = new Line(member);
            lines.put(member, line);
        }
        if (line.waiting.size() < MOST_PENDING) {
            line.waiting.add(new Waiting<>(input, bytes + OVERHEAD_BYTES));
            line.hold(line.heldBytes + bytes + OVERHEAD_BYTES);
        }
    }

    /** Runs the inputs that are due. Call it once a tick. */
    public void step() {
        dropStaleLines();
        lines.values().forEach(Line::step);
    }

    private void dropStaleLines() {
        for (Iterator<Line> each = lines.values().iterator(); each.hasNext(); ) {
            Line line = each.next();
            if (line.isStale()) {
                each.remove();
                line.hold(0);
            }
        }
    }

    private record Waiting<I>(I input, int bytes) {}

    private final class Line {
        final Member member;
        final @Nullable Session session;
        final Queue<Waiting<I>> waiting = new ArrayDeque<>();
        final LongConsumer meter;
        int heldBytes;
        int credit;

        Line(Member member) {
            this.member = member;
            this.session = member.session();
            this.meter = member.room().meterMemory(this::evict);
        }

        void hold(int bytes) {
            heldBytes = bytes;
            meter.accept(bytes);
        }

        private void evict(String reason) {
            waiting.clear();
            heldBytes = 0;
            if (!isStale()) {
                member.room().kick(member, reason);
            }
        }

        /** A new session numbers its inputs afresh. */
        boolean isStale() {
            return member.session() != session;
        }

        void step() {
            credit = Math.min(MOST_PENDING, credit + 1);
            for (int run = 0; run < MOST_PER_TICK && credit > 0 && !waiting.isEmpty(); run++) {
                Waiting<I> next = waiting.remove();
                hold(heldBytes - next.bytes());
                I input = next.input();
                credit--;
                set.viewer(member).lastInput = numberOf.applyAsInt(input);
                int id = set.ownedBy(member);
                if (id != EntitySet.NONE) {
                    set.set(id, rule.apply(set.get(id), input));
                }
            }
        }
    }
}
