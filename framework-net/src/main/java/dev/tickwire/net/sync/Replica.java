package dev.tickwire.net.sync;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.Message;
import dev.tickwire.core.event.Listeners;
import dev.tickwire.core.event.Subscription;
import dev.tickwire.net.NetEvent;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.room.RoomEvent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A client's copy of what it may see of its room's {@link EntitySet}. It changes, and its listeners run, inside
 * {@code net.update()}; read it on that thread. It is empty outside a room.
 */
public final class Replica<E extends Message> implements AutoCloseable {
    final NetManager net;
    final Replication<E> kind;

    /** Told of each update before the game is, with whether our own entity jumped. */
    final Listeners<Boolean> confirmations = new Listeners<>();

    private final Listeners<EntityEvent<E>> listeners = new Listeners<>();
    private final List<Subscription> subscriptions;
    private final Map<Integer, Copy<E>> bySlot = new HashMap<>();
    private final Map<Integer, Copy<E>> byId = new HashMap<>();
    private final Map<Integer, E> entities = new LinkedHashMap<>();
    private final List<EntityEvent<E>> events = new ArrayList<>();
    private final Bytes scratch = new Bytes();
    private Smoothing smoothing = Smoothing.BUFFERED;
    private Playout playout = new Playout();
    private boolean following;
    private long stamp;
    private int ownId;
    private boolean ownJumped;
    private int lastInput;

    private Replica(NetManager net, Replication<E> kind) {
        this.net = net;
        this.kind = kind;
        this.subscriptions = List.of(
                net.addMsgListener(EntityUpdate.class, this::onUpdate),
                net.addMsgListener(RoomEvent.Left.class, left -> onEnd()),
                net.addEventListener(event -> {
                    if (event instanceof NetEvent.Closed) {
                        onEnd();
                    }
                }));
    }

    /** Starts following. One replica serves for every room that the client joins afterwards. */
    public static <E extends Message> Replica<E> attach(NetManager net, Replication<E> kind) {
        if (net.room() != null) {
            throw new IllegalStateException("Attach the replica of " + kind.name + " before joining the room");
        }
        return new Replica<>(net, kind);
    }

    public Subscription addListener(Consumer<? super EntityEvent<E>> listener) {
        return listeners.add(listener);
    }

    /** The entities in view, by id, in the order they came. The map is read-only, and follows the updates. */
    public Map<Integer, E> entities() {
        return Collections.unmodifiableMap(entities);
    }

    public @Nullable E get(int id) {
        return entities.get(id);
    }

    /** The id of the entity that the server gave us, or {@link EntitySet#NONE}. */
    public int ownId() {
        return ownId;
    }

    /** Where to draw an entity in view now. All are shown at the same moment, {@link #seenNanos()}. */
    public Pose pose(int id) {
        Copy<E> copy = byId.get(id);
        if (copy == null || !kind.hasPoses()) {
            throw new IllegalArgumentException(
                    copy == null ? "The id " + id + " is not in view" : kind.name + " have no pose(); give them one");
        }
        if (copy.smoother == null) {
            Pose pose = kind.poseOf(copy.value);
            copy.smoother = new TrackSmoother(smoothing, net::serverNanos, playout, pose);
            copy.smoother.add(stamp, pose);
        }
        return copy.smoother.pose();
    }

    /** The server's time that {@link #pose} shows. Send it with an attack, for {@link EntitySet#seenAt}. */
    public long seenNanos() {
        return TrackSmoother.seenNanos(smoothing, playout, net.serverNanos());
    }

    /** The default is {@link Smoothing#BUFFERED}. */
    public void smoothing(Smoothing method) {
        smoothing = method;
        byId.values().forEach(copy -> copy.smoother = null);
    }

    /** Stops following, and keeps what it has. */
    @Override
    public void close() {
        subscriptions.forEach(Subscription::cancel);
    }

    boolean isFollowing() {
        return following;
    }

    int lastInput() {
        return lastInput;
    }

    private void onUpdate(EntityUpdate update) {
        CodedInputStream in = CodedInputStream.newInstance(update.bytes);
        try {
            if (in.readFixed32() == kind.name.hashCode()) {
                read(in, update.bytes);
                report();
            }
        } catch (IOException e) {
            net.disconnect();
            throw new UncheckedIOException("The server's " + kind.name + " cannot be read as this client's type", e);
        }
    }

    private void read(CodedInputStream in, byte[] source) throws IOException {
        int flags = in.readRawVarint32();
        if ((flags & EntityUpdate.RESET) != 0) {
            forget();
            following = true;
        }
        stamp += in.readRawVarint64() * EntityUpdate.MICRO;
        if ((flags & EntityUpdate.HAS_OWN) != 0) {
            ownId = in.readRawVarint32();
            ownJumped = true;
        }
        if ((flags & EntityUpdate.HAS_INPUT) != 0) {
            lastInput = in.readRawVarint32();
        }
        playout.arrived(stamp, net.serverNanos());
        boolean partial = (flags & EntityUpdate.PARTIAL) != 0;
        while (!in.isAtEnd()) {
            int slot = in.readRawVarint32();
            int head = in.readRawVarint32();
            int outer = in.pushLimit(head >>> 2);
            Copy<E> copy = readRecord(slot, head & 3, in, source);
            in.popLimit(outer);
            if (partial) {
                smooth(copy);
            }
        }
        if (!partial) {
            // An entity with no record is known to have stood still.
            byId.values().forEach(this::smooth);
        }
    }

    private Copy<E> readRecord(int slot, int type, CodedInputStream in, byte[] source) throws IOException {
        Copy<E> copy = bySlot.get(slot);
        if (type == EntityUpdate.WHOLE) {
            int id = in.readRawVarint32();
            byte[][] fields = Fields.none(kind);
            copy = new Copy<>(id, fields, Copy.merge(kind, in, source, fields, scratch));
            bySlot.put(slot, copy);
            byId.put(id, copy);
        } else if (copy == null) {
            throw new IOException("No entity is in slot " + slot);
        } else if (type == EntityUpdate.REMOVE) {
            bySlot.remove(slot);
            byId.remove(copy.id);
            entities.remove(copy.id);
            events.add(new EntityEvent.Removed<>(copy.id, copy.value));
            return copy;
        } else {
            copy.value = Copy.merge(kind, in, source, copy.fields, scratch);
        }
        if (type == EntityUpdate.JUMP) {
            copy.smoother = null;
            ownJumped |= copy.id == ownId;
        }
        E before = entities.put(copy.id, copy.value);
        if (before == null) {
            events.add(new EntityEvent.Added<>(copy.id, copy.value));
        } else if (!before.equals(copy.value)) {
            events.add(new EntityEvent.Changed<>(copy.id, before, copy.value));
        }
        return copy;
    }

    private void smooth(Copy<E> copy) {
        if (copy.smoother != null) {
            copy.smoother.add(stamp, kind.poseOf(copy.value));
        }
    }

    private void onEnd() {
        forget();
        report();
    }

    private void forget() {
        entities.forEach((id, last) -> events.add(new EntityEvent.Removed<>(id, last)));
        entities.clear();
        bySlot.clear();
        byId.clear();
        playout = new Playout();
        following = false;
        stamp = 0;
        ownId = EntitySet.NONE;
        lastInput = 0;
    }

    private void report() {
        confirmations.emit(ownJumped);
        ownJumped = false;
        List<EntityEvent<E>> due = List.copyOf(events);
        events.clear();
        due.forEach(listeners::emit);
    }
}
