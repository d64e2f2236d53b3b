package dev.tickwire.net.sync;

import com.google.protobuf.Message;
import dev.tickwire.net.room.Member;
import dev.tickwire.net.room.Room;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;

/**
 * The entities of one kind that a room owns. Change them in plain code and call {@link #publish} once a tick; every
 * member's {@link Replica} follows, through joins, slow links and resumes. It belongs to the room's thread.
 *
 * <pre>{@code
 * int id = fighters.add(Fighter.newBuilder().setHp(100).build());
 * fighters.give(member, id);
 * fighters.change(id, fighter -> fighter.toBuilder().setHp(75).build());
 * fighters.publish();
 * }</pre>
 */
public final class EntitySet<E extends Message> {
    /** The id of no entity. Real ones count from 1. */
    public static final int NONE = 0;

    private final Room room;
    private final Replication<E> kind;
    private final Map<Integer, Entity<E>> entities = new LinkedHashMap<>();
    private final List<Entity<E>> dirty = new ArrayList<>();
    private final Grid<E> grid;
    private final Draft draft = new Draft();
    private final Map<Member, Viewer<E>> viewers = new HashMap<>();
    private List<Member> members = List.of();
    private List<Viewer<E>> audience = List.of();
    private BiPredicate<Member, ? super E> rule = (member, entity) -> true;
    private int lastId;
    private long round;
    private long publishedAt;

    public EntitySet(Room room, Replication<E> kind) {
        this.room = room;
        this.kind = kind;
        this.grid = new Grid<>(kind.range);
    }

    /** Shows a member an entity in range only while the rule allows, asking every round. It always sees its own. */
    public void visibleIf(BiPredicate<Member, ? super E> rule) {
        this.rule = rule;
    }

    /** Returns the new entity's id, which is never used again. */
    public int add(E value) {
        lastId = Math.incrementExact(lastId);
        Entity<E> entity = new Entity<>(kind, lastId, value, kind.poseOf(value));
        store(entity, value);
        entities.put(entity.id, entity);
        return entity.id;
    }

    public void set(int id, E value) {
        store(entity(id), value);
    }

    public void change(int id, UnaryOperator<E> change) {
        set(id, change.apply(get(id)));
    }

    /** Like {@link #set}, but the entity is neither drawn nor hit on the way to its new place. */
    public void teleport(int id, E value) {
        set(id, value);
        entity(id).jumped = true;
    }

    private void store(Entity<E> entity, E value) {
        if (value.getSerializedSize() > Replication.MAX_BYTES) {
            throw new IllegalArgumentException("One of %s is %d bytes, over the limit of %d; split it"
                    .formatted(kind.name, value.getSerializedSize(), Replication.MAX_BYTES));
        }
        entity.pose = kind.poseOf(value);
        entity.value = value;
        grid.place(entity);
        if (!entity.dirty) {
            entity.dirty = true;
            dirty.add(entity);
        }
    }

    /** Returns false if there is no such entity. */
    public boolean remove(int id) {
        Entity<E> entity = entities.remove(id);
        if (entity != null) {
            entity.removed = true;
            grid.remove(entity);
        }
        return entity != null;
    }

    public boolean contains(int id) {
        return entities.containsKey(id);
    }

    /** Throws if there is no such entity. */
    public E get(int id) {
        return entity(id).value;
    }

    /** Oldest first. The list does not change, so you may add and remove while you loop. */
    public List<Integer> ids() {
        return List.copyOf(entities.keySet());
    }

    /** The ids of the entities within a distance, in no order. */
    public List<Integer> near(Vec point, double distance) {
        List<Integer> ids = new ArrayList<>();
        grid.forEachWithin(point, distance, entity -> ids.add(entity.id));
        return ids;
    }

    /** Where an entity was at a client's {@link Replica#seenNanos()}, looking back no further than the history. */
    public Pose seenAt(int id, long seenNanos) {
        if (kind.history == null) {
            throw new IllegalStateException("No history is kept of " + kind.name + "; ask for it with history()");
        }
        Entity<E> entity = entity(id);
        return entity.history == null || entity.jumped ? entity.pose : entity.history.at(seenNanos, room.nowNanos());
    }

    /** Makes an entity the member's own, in place of any other: it looks from there, and may predict it. */
    public void give(Member member, int id) {
        viewer(member).own = entity(id);
    }

    /** The id of the member's own entity, or {@link #NONE}. It answers in {@code onLeave} too. */
    public int ownedBy(Member member) {
        Viewer<E> viewer = viewers.get(member);
        Entity<E> own = viewer == null ? null : viewer.livingOwn();
        return own == null ? NONE : own.id;
    }

    /** Lets a member look from a point, and own nothing. With a range, one who has neither sees nothing. */
    public void lookFrom(Member member, Vec point) {
        Viewer<E> viewer = viewer(member);
        viewer.viewpoint = Pose.of(point).position();
        viewer.own = null;
    }

    /** Sends each member what has changed for it. One whose link is behind is skipped, and catches up in one step. */
    public void publish() {
        long now = room.nowNanos();
        round++;
        for (Entity<E> entity : dirty) {
            remember(entity, now);
            entity.commit(round);
        }
        dirty.clear();
        publishedAt = now;
        for (Viewer<E> viewer : audience()) {
            viewer.publish(grid, rule, round, now);
        }
    }

    private void remember(Entity<E> entity, long now) {
        if (kind.history == null) {
            return;
        }
        if (entity.history == null || entity.jumped) {
            entity.history = new History(kind.history, now, entity.pose);
        } else {
            entity.history.restUntil(publishedAt);
            entity.history.add(now, entity.pose);
        }
    }

    @SuppressWarnings("ReferenceEquality") // A room makes a new list when its members change.
    private List<Viewer<E>> audience() {
        if (members != room.members()) {
            members = room.members();
            viewers.keySet().removeIf(Member::hasLeft);
            audience = members.stream().map(this::viewer).toList();
        }
        return audience;
    }

    Viewer<E> viewer(Member member) {
        return viewers.computeIfAbsent(member, absent -> new Viewer<>(member, kind, draft));
    }

    private Entity<E> entity(int id) {
        Entity<E> entity = entities.get(id);
        if (entity == null) {
            throw new IllegalArgumentException("None of " + kind.name + " has the id " + id);
        }
        return entity;
    }
}
