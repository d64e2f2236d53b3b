package dev.tickwire.net.sync;

import com.google.protobuf.Message;
import dev.tickwire.core.session.SendResult;
import dev.tickwire.core.session.Session;
import dev.tickwire.net.room.Member;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Sends one member its updates. Each builds on the one before, which the session is sure to deliver. While the link is
 * behind none is made, so the next holds only the present.
 */
final class Viewer<E extends Message> {
    private static final int FLAGS_AT = 4;

    final Member member;

    @Nullable
    Entity<E> own;

    /** Where it looks from while it owns nothing. */
    @Nullable
    Vec viewpoint;

    int lastInput;

    private final Replication<E> kind;
    private final Draft draft;

    // What the client on this session has been told.
    private @Nullable Session told;
    private View<E> view;
    private long toldMicros;
    private int toldOwn;
    private int toldInput;
    private boolean toldOfChange;

    Viewer(Member member, Replication<E> kind, Draft draft) {
        this.member = member;
        this.kind = kind;
        this.draft = draft;
        this.view = new View<>(kind, draft);
    }

    /** Its entity, unless that has been removed; it then goes on looking from where that was. */
    @Nullable
    Entity<E> livingOwn() {
        if (own != null && own.removed) {
            viewpoint = own.pose.position();
            own = null;
        }
        return own;
    }

    void publish(Grid<E> grid, BiPredicate<Member, ? super E> rule, long round, long nanos) {
        Session session = member.session();
        boolean reset = session != told;
        if (session == null || (reset && !session.accepts(EntityUpdate.class)) || !session.isKeepingUp()) {
            return;
        }
        if (reset) {
            restart();
        }
        // If the game's rule throws half way, the next round starts afresh.
        told = null;
        Entity<E> mine = livingOwn();
        boolean news = writeHeader(reset, mine == null ? 0 : mine.id, nanos / EntityUpdate.MICRO);
        int headerSize = draft.update.size();
        writeRecords(grid, rule, mine, round);
        boolean changed = draft.update.size() > headerSize;
        // One empty update follows the last change, so that smoothing knows that things have stopped.
        if (news || changed || (toldOfChange && kind.hasPoses())) {
            SendResult result = session.send(new EntityUpdate(draft.update.toArray()));
            if (result.status() == SendResult.Status.TOO_LARGE) {
                session.kick(result.reason());
            }
            toldMicros = nanos / EntityUpdate.MICRO;
        }
        toldOfChange = changed;
        told = session;
    }

    private void restart() {
        view = new View<>(kind, draft);
        toldMicros = 0;
        toldOwn = 0;
        toldInput = 0;
        lastInput = 0;
    }

    /** Returns whether it says more than the time. */
    private boolean writeHeader(boolean reset, int ownId, long micros) {
        int flags = (reset ? EntityUpdate.RESET : 0)
                | (ownId != toldOwn ? EntityUpdate.HAS_OWN : 0)
                | (lastInput != toldInput ? EntityUpdate.HAS_INPUT : 0);
        draft.begin();
        draft.update.fixed32(kind.name.hashCode()).varint(flags).varint(micros - toldMicros);
        if (ownId != toldOwn) {
            draft.update.varint(ownId);
        }
        if (lastInput != toldInput) {
            draft.update.varint(lastInput);
        }
        toldOwn = ownId;
        toldInput = lastInput;
        return flags != 0;
    }

    private void writeRecords(Grid<E> grid, BiPredicate<Member, ? super E> rule, @Nullable Entity<E> mine, long round) {
        Vec from = mine != null ? mine.pose.position() : viewpoint;
        if (from == null && Double.isFinite(kind.range)) {
            view.review(Vec.ZERO, entity -> false);
            return;
        }
        Vec centre = from == null ? Vec.ZERO : from;
        view.own(mine);
        view.review(centre, entity -> entity == mine || rule.test(member, entity.value));
        grid.forEachWithin(centre, kind.range, entity -> {
            if (entity.visit != draft.visit && (entity == mine || rule.test(member, entity.value))) {
                view.admit(entity);
            }
        });
        if (!view.writeDue(centre, round)) {
            draft.update.setBits(FLAGS_AT, EntityUpdate.PARTIAL);
        }
    }
}
