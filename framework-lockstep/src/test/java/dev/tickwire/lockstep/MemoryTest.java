package dev.tickwire.lockstep;

import static dev.tickwire.lockstep.Arena.DEFAULTS;
import static dev.tickwire.lockstep.Arena.LAGGY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.core.session.Limits;
import dev.tickwire.core.session.Session;
import dev.tickwire.lockstep.Arena.Client;
import dev.tickwire.lockstep.game.Tanks;
import dev.tickwire.lockstep.internal.ClosedFrame;
import dev.tickwire.lockstep.internal.Input;
import dev.tickwire.lockstep.internal.Wire;
import dev.tickwire.lockstep.replay.internal.Coding;
import dev.tickwire.lockstep.replay.internal.Recorder;
import dev.tickwire.lockstep.replay.internal.Stored;
import dev.tickwire.lockstep.sim.SeatChange;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.room.Room;
import dev.tickwire.net.testkit.LinkModel;
import dev.tickwire.net.testkit.TestNetwork;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What clients can make all of a server's lockstep rooms hold. Tests get a heap of 256 MB. */
class MemoryTest {
    private static final String REASON = "The server ran out of memory, and this took the most";
    private static final LockstepOptions OFTEN = DEFAULTS.checkEvery(32).snapshotEvery(32);
    /** Rooms may hold 512 KiB. */
    private static final Limits TIGHT = Limits.builder()
            .maxMessageBytes(64 << 10)
            .maxQueuedBytes(256 << 10)
            .maxBufferedBytes(256 << 10)
            .build();

    /** Reports this state for every batch, and hands it over so many times. */
    private static void hoard(Arena arena, Client client, Snapshot state, int times) {
        client.cmd.close();
        Backlog upload = new Backlog();
        int[] left = {times};
        client.net.addMsgListener(Wire.Want.class, want -> {
            if (left[0]-- > 0) {
                upload.add(new Snapshot(want.getFrame(), 0, state.bytes()).chunks());
            }
        });
        arena.network.every(Arena.DRAW, () -> upload.sendSome(client.net::send, client.net::stats));
        long[] frames = {0};
        client.net.addMsgListener(ClosedFrame.class, frame -> {
            if (++frames[0] % 32 == 0) {
                var checksums =
                        Stored.Checksums.newBuilder().setFirst(frames[0]).setEvery(32);
                client.net.send(Wire.Report.newBuilder()
                        .setChecksums(checksums.addValues(state.checksum()))
                        .build());
            }
        });
    }

    private static Client alone(Arena arena, LinkModel link) {
        return arena.new Client(link, Tanks.RECORDS).enter(Join.create("tanks"));
    }

    @Test
    void lonePlayersWhoSendMoreThanTheHeapLoseTheirRoomsAndTheOthersPlayOn() {
        assertThat(Runtime.getRuntime().maxMemory()).isLessThanOrEqualTo(256 << 20);
        Arena arena = new Arena(1, OFTEN);
        List<Client> honest = arena.join(3, LAGGY);
        honest.forEach(Client::play);
        LockstepRoom ordinary = arena.room;
        Snapshot largest = LargeStateTest.snapshot(LargeStateTest.field(Lockstep.MAX_SNAPSHOT_BYTES));
        List<Client> hoarders = new ArrayList<>();
        for (int i = 0; i < 16; i++) {
            hoarders.add(alone(arena, LinkModel.perfect()));
            hoard(arena, hoarders.get(i), largest, 2);
            arena.advance(1_000);
        }
        arena.advance(15_000);

        assertThat(hoarders).extracting(client -> client.leftBecause).containsOnly(null, REASON);
        assertThat(arena.server.rooms().count())
                .as("the ordinary one, and 7 of 16 MiB")
                .isEqualTo(8);
        assertThat(arena.server.sessions()).hasSize(19);
        arena.room = ordinary;
        arena.assertInStep(honest);
    }

    @Test
    void twoThousandOrdinaryRoomsFit() {
        TestNetwork network = TestNetwork.seeded(1);
        List<Ordinary> rooms = Stream.generate(Ordinary::new).limit(2_000).toList();
        try (NetServer server = NetServer.builder(Lockstep.PROTOCOL)
                .network(network.host())
                .room("ordinary", rooms.iterator()::next)
                .start()) {
            rooms.forEach(room -> network.await(server.rooms().create("ordinary", null)));
            // All in step, to the frame before the third snapshot lets the log drop its oldest.
            rooms.forEach(room -> room.execute(() -> room.play(1_023)));
            network.advance(Duration.ofMillis(1));

            assertThat(rooms).allMatch(room -> room.host.frame() == 1_023 && room.evictions == 0);
            assertThat(rooms.get(0).metered)
                    .as("docs/lockstep.md gives this figure")
                    .isBetween(45_000L, 55_000L);
        }
    }

    /** A match of four who each give a command in every frame, with sessions that lead nowhere. */
    private static final class Ordinary extends Room {
        private static final Coding<Tanks.Order, ?> CODING = new Coding<>(Tanks.RECORDS);
        private static final Input STEER = new Input(0, 0, CODING.encodeCommand(new Tanks.Steer(300)));
        private static final Session NOWHERE = (Session) Proxy.newProxyInstance(
                Session.class.getClassLoader(), new Class<?>[] {Session.class}, (proxy, method, arguments) -> null);

        Host<?, ?> host;
        int evictions;
        long metered;

        void play(int frames) {
            LockstepOptions options = DEFAULTS.checkEvery(32).simulate(true);
            try {
                host = new Host<>(CODING, options, CODING.match(1, 4, options.tick), new Recorder(), new Venue());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            List<Peer> players = IntStream.range(0, 4)
                    .mapToObj(slot -> new Peer(slot, "p", NOWHERE))
                    .toList();
            for (Peer player : players) {
                host.announce(player, SeatChange.Kind.JOINED);
                host.add(player);
            }
            for (int frame = 0; frame < frames; frame++) {
                players.forEach(player -> host.input(player, STEER));
                host.tick();
            }
        }

        private final class Venue implements Host.Venue {
            @Override
            public LongConsumer meterMemory(Consumer<String> free) {
                return Ordinary.this
                        .meterMemory(reason -> evictions++)
                        .andThen(bytes -> metered = Math.max(metered, bytes));
            }

            @Override
            public void broadcast(Object message) {}

            @Override
            public void desynced(Desync desync) {}

            @Override
            public void kick(int slot, String reason) {}

            @Override
            public void close(String reason) {}
        }
    }

    @Test
    void aPlayerWhoseCommandsTakeTheMostIsKickedAndTheRoomPlaysOn() {
        Arena arena = new Arena(Tanks.RECORDS, 3, DEFAULTS, TIGHT);
        List<Client> all = arena.join(3, LAGGY);
        arena.runTo(10);
        for (int i = 0; i < 700; i++) {
            all.get(0).net.send(new Input(0, 0, new byte[1_000]));
            arena.advance(2);
        }
        arena.advance(1_000);

        assertThat(all).extracting(client -> client.leftBecause).containsExactly(REASON, null, null);
        arena.assertInStep(all.subList(1, 3));
    }

    @Test
    void anUploadThatTakesTheMostIsDroppedAndTheRoomPlaysOn() {
        Arena arena = new Arena(Tanks.RECORDS, 3, DEFAULTS.checkEvery(32), TIGHT);
        List<Client> all = arena.join(3, LAGGY);
        Snapshot state = LargeStateTest.snapshot(LargeStateTest.field(1 << 20));
        LargeStateTest.pretend(arena, all.get(0), state, state.chunks());
        arena.advance(3_000);

        assertThat(arena.desyncs).singleElement().asString().endsWith("the states could not be fetched");
        assertThat(all).allMatch(client -> client.leftBecause == null);
        arena.assertInStep(all.subList(1, 3));
    }

    @Test
    void aLogOfLargeCommandsClosesItsRoom() {
        Arena arena = new Arena(Tanks.RECORDS, 1, DEFAULTS, TIGHT);
        Client client = arena.join(LAGGY);
        arena.network.every(Duration.ofMillis(60), () -> client.net.send(new Input(0, 0, new byte[1_000])));
        arena.runTo(480);
        arena.network.await(() -> client.leftBecause != null, Duration.ofSeconds(5));

        assertThat(client.leftBecause).isEqualTo(REASON);
    }

    @Test
    void aRematchDoesNotPayForTheMatchBefore() {
        Arena arena = new Arena(Tanks.RECORDS, 1, DEFAULTS, TIGHT);
        Client client = arena.join(LAGGY);
        arena.network.every(Duration.ofMillis(60), () -> client.net.send(new Input(0, 0, new byte[1_000])));
        for (int match = 0; match < 3; match++) {
            arena.runTo(400);
            arena.inRoom(room -> {
                room.finish();
                room.start();
            });
        }

        assertThat(client.leftBecause).isNull();
    }

    @Test
    void aSnapshotThatOnlySlowJoinersKeepCountsOnceAndIsTakenFromThem() {
        Arena arena = new Arena(
                Tanks.RECORDS,
                1,
                OFTEN,
                Limits.builder().maxBufferedBytes(4 << 20).build());
        hoard(arena, arena.join(LinkModel.perfect()), LargeStateTest.snapshot(LargeStateTest.field(1_700_000)), 20);
        List<Wire.Begin> begins = new ArrayList<>();
        Runnable slowJoiner =
                () -> arena.watch(LAGGY.withBytesPerSecond(20_000)).net.addMsgListener(Wire.Begin.class, begins::add);
        arena.runTo(60);
        slowJoiner.run();
        slowJoiner.run();
        arena.advance(8_000);
        assertThat(begins)
                .as("the log's two, an upload and theirs fit in 8 MiB")
                .noneMatch(Wire.Begin::getAgain);

        slowJoiner.run();
        arena.advance(4_000);
        slowJoiner.run();
        arena.network.await(() -> begins.stream().anyMatch(Wire.Begin::getAgain), Duration.ofSeconds(40));
        assertThat(arena.server.rooms().count()).isOne();
    }
}
