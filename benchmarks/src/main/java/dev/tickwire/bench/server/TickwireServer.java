package dev.tickwire.bench.server;

import dev.tickwire.bench.common.Control;
import dev.tickwire.bench.common.Messages.Echo;
import dev.tickwire.bench.common.Messages.State;
import dev.tickwire.bench.common.Scene;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.session.Limits;
import dev.tickwire.core.session.Session;
import dev.tickwire.lockstep.Lockstep;
import dev.tickwire.lockstep.LockstepOptions;
import dev.tickwire.lockstep.LockstepRoom;
import dev.tickwire.lockstep.sim.Rules;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.room.Member;
import dev.tickwire.net.room.Room;
import dev.tickwire.net.sync.Replication;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Tickwire through its public API, with the defaults except where this file says. Its argument is the scene. */
public final class TickwireServer {
    /** The kind of room that clients join. */
    public static final String ROOM = "bench";

    public static final Protocol PROTOCOL = Protocol.builder()
            .add(Echo.class, State.class)
            .include(Lockstep.PROTOCOL)
            .include(Replication.PROTOCOL)
            .build();

    /** The room never runs the simulation; it relays commands, compares checksums and keeps a snapshot. */
    private static final Rules<State, ?, ?> RULES = Rules.of("bench", State.class, State.class, start -> {
        throw new UnsupportedOperationException("The generator stands in for the simulation");
    });

    private final Queue<Room> waiting = new ConcurrentLinkedQueue<>();

    private TickwireServer() {}

    public static void main(String[] args) throws IOException {
        TickwireServer game = new TickwireServer();
        NetServer server = game.configure(Scene.valueOf(args[0]))
                .listen("tcp://" + Control.HOST + ":0")
                .start();
        Control.serve(URI.create(server.address()).getPort(), game::startMatches);
    }

    private NetServer.Builder configure(Scene scene) {
        NetServer.Builder server = NetServer.builder(PROTOCOL);
        return switch (scene) {
            case LOCKSTEP -> server.room(ROOM, Match::new);
            case RELAY -> server.room(ROOM, Relay::new);
            case WINDOWED -> server.room(ROOM, Relay::new).sendWindow(Scene.WINDOW);
            case CROWD, SLOW_CROWD ->
                server.room(ROOM, () -> {
                    Room room = new CrowdRoom(scene.step());
                    waiting.add(room);
                    return room;
                });
            case PIPELINED, ECHO, QUIET ->
                server.onMessage(Echo.class, Session::send)
                        .limits(Limits.builder()
                                .inboundRate(10_000_000, 10_000_000)
                                .build());
            case IDLE -> server;
        };
    }

    /** Returns when all have begun. */
    private void startMatches() {
        List<CompletableFuture<Void>> starts = new ArrayList<>();
        while (!waiting.isEmpty()) {
            Room room = waiting.remove();
            // A few in each period: starting them all at once would stall the loop, and bunch their ticks for good.
            Duration delay =
                    Scene.TICK.multipliedBy(room.id() % 40).plusNanos(Scene.staggerNanos(room.id(), Scene.TICK));
            CompletableFuture<Void> started = new CompletableFuture<>();
            starts.add(started);
            room.execute(() -> room.after(delay, () -> {
                room.start();
                started.complete(null);
            }));
        }
        starts.forEach(CompletableFuture::join);
    }

    private final class Match extends LockstepRoom {
        Match() {
            super(RULES, Scene.ROOM_SIZE, LockstepOptions.defaults().tick(Scene.TICK));
        }

        /** A full room would start at once, and not in its turn. */
        @Override
        protected void onJoin(Member member) {
            if (players().size() == Scene.ROOM_SIZE) {
                waiting.add(this);
            }
        }
    }

    private static final class Relay extends Room {
        Relay() {
            rules().capacity(Scene.ROOM_SIZE);
            onMessage(State.class, this::broadcastExcept);
        }
    }
}
