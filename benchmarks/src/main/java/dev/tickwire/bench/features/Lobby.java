package dev.tickwire.bench.features;

import static dev.tickwire.bench.features.Transports.PROTOCOL;
import static dev.tickwire.bench.features.Transports.SMALL;

import dev.tickwire.bench.Workload;
import dev.tickwire.bench.common.Messages.Echo;
import dev.tickwire.bench.features.Siblings.Cost;
import dev.tickwire.bench.features.Siblings.Way;
import dev.tickwire.core.message.Reply;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.room.Room;
import dev.tickwire.net.room.RoomEvent;
import dev.tickwire.net.room.RoomRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Broadcasts, joins and lists, with small rooms and large ones, few and many. */
final class Lobby {

    private static final String KIND = "hall";
    private static final int PLAYERS = 1000;

    private Lobby() {}

    static Stream<Workload> workloads() {
        return Stream.of(
                Siblings.of(
                        "rooms",
                        "broadcast",
                        Cost.ofServer("delivery"),
                        "1,000 players; one in each room sends 10 bytes to all of it",
                        List.of(
                                new Way("rooms of 10", () -> new Broadcasts(10, 1)),
                                new Way("rooms of 2", () -> new Broadcasts(2, 1)),
                                new Way("one room", () -> new Broadcasts(PLAYERS, 1)),
                                new Way("two loops", () -> new Broadcasts(10, 2)))),
                Siblings.of(
                        "rooms",
                        "joins",
                        Cost.ofServer("join and leave"),
                        "a visitor joins a room of one, among this many rooms; or one of 1,000 that hides its members",
                        List.of(
                                new Way("1 room", () -> new Joins(1, 1, false)),
                                new Way("10,000 rooms", () -> new Joins(10_000, 1, false)),
                                new Way("1,000 hidden", () -> new Joins(1, PLAYERS, true)))),
                Siblings.of(
                        "rooms",
                        "joins in the open",
                        Cost.ofServer("member told"),
                        "a visitor joins and leaves a room with this many others, who are told",
                        List.of(
                                new Way("10", () -> new Joins(1, 10, false)),
                                new Way("1,000", () -> new Joins(1, PLAYERS, false)))),
                Siblings.of(
                        "rooms",
                        "lists",
                        Cost.ofServer("page"),
                        "the last page of 100, of this many rooms",
                        List.of(new Way("100", () -> new Lists(100)), new Way("10,000", () -> new Lists(10_000)))));
    }

    private static final class Hall extends Room {
        Hall(int capacity, boolean hidden) {
            rules().capacity(capacity).keepWhenEmpty();
            if (hidden) {
                rules().hideMembers();
            }
            onMessage(Echo.class, (member, echo) -> broadcast(echo));
        }
    }

    private abstract static class Halls extends Loopback {

        Halls(int capacity, boolean hidden, int loops) {
            super(PROTOCOL, "tcp", server -> server.loops(loops).room(KIND, () -> new Hall(capacity, hidden)));
        }

        final void create(int rooms) {
            Stream.generate(() -> server.rooms().create(KIND, null))
                    .limit(rooms)
                    .toList()
                    .forEach(Loopback::awaitValue);
        }

        final NetManager enter() {
            NetManager net = connect();
            awaitValue(net.join(KIND));
            return net;
        }
    }

    private static final class Broadcasts extends Halls {

        private final Countdown deliveries = new Countdown();
        private final List<NetManager> speakers = new ArrayList<>();

        Broadcasts(int size, int loops) {
            super(size, true, loops);
            for (int i = 0; i < PLAYERS; i++) {
                NetManager net = enter();
                net.addMsgListener(Echo.class, echo -> deliveries.arrive(echo, SMALL));
                if (i % size == 0) {
                    speakers.add(net);
                }
            }
        }

        @Override
        public long run() {
            CompletableFuture<Void> done = deliveries.expect(PLAYERS);
            speakers.forEach(net -> net.send(SMALL));
            await(done);
            return PLAYERS;
        }
    }

    private static final class Joins extends Halls {

        /** A new visitor comes for each batch, before the last would be refused for joining too often. */
        private static final int VISITS = 50;

        private final Countdown told = new Countdown();
        private final int hearers;
        private NetManager visitor;

        Joins(int rooms, int members, boolean hidden) {
            super(members + 1, hidden, 1);
            this.hearers = hidden ? 0 : members;
            create(rooms);
            for (int i = 0; i < members; i++) {
                enter().addMsgListener(RoomEvent.MemberLeft.class, left -> told.arrive());
            }
            this.visitor = connect();
        }

        @Override
        public long run() {
            int visits = Math.min(VISITS, 1 + 2 * PLAYERS / (1 + hearers));
            for (int i = 0; i < visits; i++) {
                CompletableFuture<Void> done = told.expect(hearers + 1);
                CompletableFuture<Reply<?>> seat =
                        visitor.join(Join.orCreate(KIND)).thenApply(reply -> reply);
                visitor.leave()
                        .thenAccept(
                                left -> told.arrive(left.isOk() && seat.join().isOk(), true));
                await(done);
            }
            visitor.disconnect();
            visitor = connect();
            return (long) visits * Math.max(1, hearers);
        }
    }

    private static final class Lists extends Halls {

        private static final int PAGE = 100;

        private final RoomRequest.ListRooms last;
        private final NetManager net = connect();

        Lists(int rooms) {
            super(2, false, 1);
            create(rooms);
            last = new RoomRequest.ListRooms(KIND, rooms - PAGE, PAGE);
        }

        @Override
        public long run() {
            if (awaitValue(net.request(last)).rooms().size() != PAGE) {
                throw new IllegalStateException("The page is short");
            }
            return 1;
        }
    }
}
