package dev.tickwire.bench.server;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.tickwire.bench.common.Kind;
import dev.tickwire.bench.common.Scene;
import dev.tickwire.bench.common.Varint;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;

/**
 * The least game code that the scenes need, for the Java peers, which have no rooms of their own. It keeps no log and
 * checks nothing.
 *
 * @param <C> the peer's connections
 * @param <M> the peer's messages
 */
public abstract class PeerGame<C, M> {
    private final Scene scene;
    private final Map<Integer, Room> rooms = new HashMap<>();
    private final Map<C, Seat> seats = new ConcurrentHashMap<>();

    protected PeerGame(Scene scene) {
        this.scene = scene;
    }

    protected abstract M frameOf(byte[] body);

    protected abstract byte[] bodyOf(M message);

    protected abstract void send(C connection, M message);

    /** Where the room with this member runs its ticks. */
    protected abstract ScheduledExecutorService timerOf(C connection);

    /** Ends a window, for a peer whose {@link #send} can hold messages back. */
    protected void flush(C connection) {}

    public final void receive(C from, Kind kind, M message) {
        switch (kind) {
            case ECHO -> send(from, message);
            case STATE -> seatOf(from).room.relay(from, message);
            case INPUT -> seatOf(from).input(bodyOf(message));
            case JOIN -> join(from, message);
            default -> throw new IllegalArgumentException("Clients do not send " + kind);
        }
    }

    private Seat seatOf(C connection) {
        return Objects.requireNonNull(seats.get(connection));
    }

    private synchronized void join(C connection, M message) {
        if (scene.hasRooms()) {
            Room room = rooms.computeIfAbsent(ByteBuffer.wrap(bodyOf(message)).getInt(), number -> new Room());
            seats.put(connection, new Seat(room, room.members.size()));
            room.members.add(connection);
        }
        send(connection, message);
        flush(connection);
    }

    public final synchronized void start() {
        if (scene == Scene.LOCKSTEP) {
            repeat(Scene.TICK, Room::closeFrame);
        } else if (scene == Scene.WINDOWED) {
            repeat(Scene.WINDOW, room -> room.members.forEach(this::flush));
        }
        rooms.clear();
    }

    private void repeat(Duration period, Consumer<Room> task) {
        rooms.forEach((number, room) -> timerOf(room.members.get(0))
                .scheduleAtFixedRate(
                        () -> task.accept(room), Scene.staggerNanos(number, period), period.toNanos(), NANOSECONDS));
    }

    private final class Seat {
        final Room room;
        final int slot;

        Seat(Room room, int slot) {
            this.room = room;
            this.slot = slot;
        }

        void input(byte[] command) {
            room.add(slot, command);
        }
    }

    private final class Room {
        final List<C> members = new ArrayList<>();
        private long number = 1;
        private ByteBuffer frame = Varint.put(ByteBuffer.allocate(256), number);

        void relay(C from, M message) {
            for (C member : members) {
                if (member != from) {
                    send(member, message);
                }
            }
        }

        synchronized void add(int slot, byte[] command) {
            if (frame.remaining() < command.length + 2) {
                frame = ByteBuffer.allocate(frame.capacity() * 2).put(frame.flip());
            }
            frame.put((byte) (slot * 8)).put((byte) command.length).put(command);
        }

        void closeFrame() {
            M message = frameOf(takeFrame());
            for (C member : members) {
                send(member, message);
            }
        }

        private synchronized byte[] takeFrame() {
            byte[] body = Arrays.copyOf(frame.array(), frame.position());
            Varint.put(frame.clear(), ++number);
            return body;
        }
    }
}
