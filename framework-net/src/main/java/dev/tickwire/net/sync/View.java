package dev.tickwire.net.sync;

import com.google.protobuf.Message;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The entities that one client sees, by slot, and how up to date it is on each. It writes the records that it lacks. */
final class View<E extends Message> {
    /** In place of a round: the client has not heard of the entity, so it need not hear that it has gone. */
    private static final long UNSENT = -1;

    private final Replication<E> kind;
    private final Draft draft;
    private @Nullable Entity<E>[] entities = newSlots(16);
    private long[] sentIn = new long[16];

    /** Grows in each round that an entity waits for the budget, and faster the nearer it is. */
    private float[] urgency = new float[16];

    private int slots;
    private int firstFree;
    private @Nullable Entity<E> own;

    View(Replication<E> kind, Draft draft) {
        this.kind = kind;
        this.draft = draft;
    }

    @SuppressWarnings("unchecked")
    private static <E extends Message> @Nullable Entity<E>[] newSlots(int count) {
        return (Entity<E>[]) new Entity<?>[count];
    }

    /** The old and the new entity are sent whole, since the owner's fields leave one and come to the other. */
    void own(@Nullable Entity<E> entity) {
        if (entity != own) {
            for (int slot = 0; slot < slots; slot++) {
                if (entities[slot] == own || entities[slot] == entity) {
                    sentIn[slot] = Math.min(sentIn[slot], Entity.NEVER);
                }
            }
            own = entity;
        }
    }

    /** Writes the removal of what is gone, hidden or too far, and notes what is due of the rest. */
    void review(Vec centre, Predicate<Entity<E>> allowed) {
        double reach = kind.range + kind.margin;
        for (int slot = 0; slot < slots; slot++) {
            Entity<E> entity = entities[slot];
            if (entity == null) {
                continue;
            }
            if (entity.removed || entity.distanceSquared(centre) > reach * reach || !allowed.test(entity)) {
                drop(slot);
            } else {
                entity.visit = draft.visit;
                if (entity.hasChangedSince(lastRound(slot), entity == own)) {
                    draft.addDue(slot);
                }
            }
        }
        while (slots > 0 && entities[slots - 1] == null) {
            slots--;
        }
    }

    private void drop(int slot) {
        if (sentIn[slot] != UNSENT) {
            draft.update.varint(slot).varint(EntityUpdate.REMOVE);
        }
        entities[slot] = null;
        firstFree = Math.min(firstFree, slot);
    }

    /** Takes in an entity that has come into view. */
    void admit(Entity<E> entity) {
        while (firstFree < slots && entities[firstFree] != null) {
            firstFree++;
        }
        int slot = firstFree;
        if (slot == entities.length) {
            entities = Arrays.copyOf(entities, 2 * slot);
            sentIn = Arrays.copyOf(sentIn, 2 * slot);
            urgency = Arrays.copyOf(urgency, 2 * slot);
        }
        slots = Math.max(slots, slot + 1);
        entities[slot] = entity;
        sentIn[slot] = UNSENT;
        urgency[slot] = 0;
        draft.addDue(slot);
    }

    /** Writes what is due, as far as the budget goes. Returns false if some had to wait. */
    boolean writeDue(Vec centre, long round) {
        int start = draft.update.size();
        int count = writeWhatFits(0);
        if (count < draft.dueCount) {
            draft.update.truncate(start);
            count = writeWhatFits(sortByUrgency(centre));
        }
        for (int i = 0; i < count; i++) {
            sentIn[draft.due[i]] = round;
            urgency[draft.due[i]] = 0;
        }
        return count == draft.dueCount;
    }

    /** Stops at the first record that does not fit, or smaller ones could pass it for ever. */
    private int writeWhatFits(int regardless) {
        for (int i = 0; i < draft.dueCount; i++) {
            int slot = draft.due[i];
            Entity<E> entity = Objects.requireNonNull(entities[slot]);
            int before = draft.update.size();
            draft.update.varint(slot).raw(entity.recordSince(lastRound(slot), entity == own, draft.record));
            if (draft.update.size() > kind.budget && i >= regardless) {
                draft.update.truncate(before);
                return i;
            }
        }
        return draft.dueCount;
    }

    /** Puts the client's own entity first, then the most urgent. Returns how many must go whatever their size. */
    private int sortByUrgency(Vec centre) {
        double farthest = Double.MIN_NORMAL;
        for (int i = 0; i < draft.dueCount; i++) {
            farthest = Math.max(farthest, distanceSquared(draft.due[i], centre));
        }
        int regardless = 1;
        long[] order = new long[draft.dueCount];
        for (int i = 0; i < order.length; i++) {
            int slot = draft.due[i];
            // The farthest gains a ninth of what the nearest does, so its turn always comes.
            urgency[slot] += (float) (1 / (1 + 8 * Math.sqrt(distanceSquared(slot, centre) / farthest)));
            if (entities[slot] == own) {
                urgency[slot] = Float.MAX_VALUE;
                regardless++;
            }
            // The bits of positive floats sort as the floats do.
            order[i] = (long) -Float.floatToIntBits(urgency[slot]) << 32 | slot;
        }
        Arrays.sort(order);
        for (int i = 0; i < order.length; i++) {
            draft.due[i] = (int) order[i];
        }
        return regardless;
    }

    private double distanceSquared(int slot, Vec centre) {
        return Objects.requireNonNull(entities[slot]).distanceSquared(centre);
    }

    private long lastRound(int slot) {
        return Math.max(sentIn[slot], Entity.NEVER);
    }
}
