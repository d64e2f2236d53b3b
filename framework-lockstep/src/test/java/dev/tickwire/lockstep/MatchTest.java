package dev.tickwire.lockstep;

import static dev.tickwire.lockstep.Arena.DEFAULTS;
import static dev.tickwire.lockstep.Arena.LAGGY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.lockstep.Arena.Client;
import dev.tickwire.lockstep.game.Tanks;
import dev.tickwire.lockstep.game.Tanks.Fire;
import dev.tickwire.lockstep.game.Tanks.Steer;
import dev.tickwire.lockstep.internal.ClosedFrame;
import dev.tickwire.lockstep.internal.Wire;
import dev.tickwire.lockstep.replay.internal.Coding;
import dev.tickwire.lockstep.sim.Frame;
import dev.tickwire.lockstep.sim.SeatChange;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.testkit.LinkModel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MatchTest {
    @Test
    void aMatchRunsOverRealSockets() {
        try (NetServer server = NetServer.builder(Lockstep.PROTOCOL)
                        .listen("tcp://127.0.0.1:0")
                        .room(
                                "tanks",
                                () -> new LockstepRoom(Arena.lasting(40), 2, DEFAULTS.tick(Duration.ofMillis(5))))
                        .start();
                NetManager red = NetManager.builder(Lockstep.PROTOCOL).build();
                NetManager blue = NetManager.builder(Lockstep.PROTOCOL).build()) {
            List<NetManager> nets = List.of(red, blue);
            var cmds = nets.stream()
                    .map(net -> CmdModule.attach(net, Tanks.RECORDS))
                    .toList();
            for (NetManager net : nets) {
                net.connect(server.address());
                net.join("tanks");
            }
            Awaitility.await()
                    .pollInSameThread()
                    .pollInterval(Duration.ofMillis(5))
                    .atMost(Duration.ofMinutes(1))
                    .until(() -> {
                        nets.forEach(NetManager::update);
                        cmds.forEach(cmd -> cmd.submit(new Fire(3)));
                        cmds.forEach(CmdModule::update);
                        return cmds.stream().allMatch(cmd -> cmd.outcome().isPresent());
                    });
            assertThat(cmds.get(0).frame()).isEqualTo(40);
            assertThat(cmds.get(0).checksum()).isEqualTo(cmds.get(1).checksum());
        }
    }

    @Test
    void framesCloseOnScheduleWithTheRoomsSettings() {
        Arena arena = new Arena(Tanks.RECORDS.settings(new Tanks.Settings(0, 42)), 1, DEFAULTS);
        Client client = arena.new Client(LAGGY, Tanks.RECORDS)
                .enter(Join.orCreate("tanks").withName("安"));
        arena.runTo(1);
        arena.advance(60_001);
        assertThat(arena.room.frame()).isEqualTo(1_001);
        assertThat(client.frames.get(0).seatChanges()).containsExactly(new SeatChange(0, SeatChange.Kind.JOINED, "安"));
        assertThat(client.cmd.simulation().tanks.get(0).health()).isEqualTo(42);
    }

    @Test
    void theRoomSendsNothingButOneSmallMessagePerFrame() {
        Arena arena = new Arena(2, DEFAULTS);
        Client client = arena.join(2, LAGGY).get(0);
        arena.runTo(10);
        List<Object> heard = new ArrayList<>();
        client.net.addMsgListener(Object.class, heard::add);
        client.cmd.submit(new Steer(300));
        arena.runTo(400);
        assertThat(heard).hasOnlyElementsOfType(ClosedFrame.class);
        assertThat(heard.stream().map(frame -> ((ClosedFrame) frame).bytes()).filter(bytes -> bytes.length > 2))
                .singleElement()
                .isEqualTo(new byte[] {11, 0, 3, 4, (byte) 0xD8, 4});
    }

    @Test
    void aHeldCommandIsReplacedButNotPastAShot() {
        Arena arena = new Arena(1, DEFAULTS.tick(Duration.ofSeconds(1)));
        Client client = arena.join(LinkModel.perfect());
        arena.runTo(1);
        arena.advance(50);
        client.cmd.submit(new Steer(1));
        Stream.of(new Steer(2), new Fire(9), new Fire(9), new Steer(3), new Steer(4))
                .forEach(client.cmd::submit);
        arena.runTo(3);
        assertThat(client.ordersOf(0)).containsExactly(new Steer(2), new Fire(9), new Fire(9), new Steer(4));
    }

    @Test
    void afterALongStallShotsRunOnceAndHeadingsAreStale() {
        Arena arena = new Arena(1, DEFAULTS);
        Client client = arena.join(LAGGY);
        arena.runTo(10);
        client.link.stall(Duration.ofSeconds(5));
        List<Fire> shots = IntStream.range(0, 100).mapToObj(Fire::new).toList();
        client.cmd.submit(new Steer(1));
        shots.forEach(client.cmd::submit);
        arena.runTo(200);
        assertThat(client.ordersOf(0)).isEqualTo(shots);
    }

    @Test
    void commandsGivenWhileAwayRunOnceThePlayerIsBack() {
        Arena arena = new Arena(1, DEFAULTS);
        Client client = arena.join(LAGGY);
        arena.runTo(10);
        client.link.setOffline(true);
        client.cmd.submit(new Fire(1));
        arena.runTo(50);
        client.link.setOffline(false);
        Frame<?> frame = client.frames.get((int) client.frameWith(new Fire(1)) - 1);
        assertThat(frame.seatChanges()).extracting(SeatChange::kind).containsExactly(SeatChange.Kind.BACK);
    }

    @Test
    void aCommandOnEveryDrawnFrameOfALongOutageIsNoFlood() {
        Arena arena = new Arena(1, DEFAULTS);
        Client client = arena.join(LAGGY);
        arena.runTo(10);
        client.link.setOffline(true);
        for (int i = 0; i < 1_500; i++) {
            client.cmd.submit(new Steer(i));
            client.cmd.submit(new Fire(1));
            arena.network.advance(Arena.DRAW);
        }
        client.link.setOffline(false);
        arena.advance(20_000);
        assertThat(client.cmd.confirmed().tanks.get(0).shots()).isEqualTo(1_500);
    }

    @Test
    void commandsGivenJustBeforeLeavingStillRun() {
        Arena arena = new Arena(2, DEFAULTS);
        List<Client> all = arena.join(2, LAGGY);
        arena.runTo(10);
        all.get(1).cmd.submit(new Fire(100));
        all.get(1).net.leave();
        arena.runTo(30);
        assertThat(all.get(0).cmd.simulation().shells).hasSize(1);
        assertThat(all.get(0).cmd.simulation().tanks).containsOnlyKeys(0);
        assertThat(all.get(1).cmd.submit(new Fire(1))).isFalse();
    }

    @Test
    void pausingStopsFramesAndKeepsCommands() {
        Arena arena = new Arena(1, DEFAULTS);
        Client client = arena.join(LAGGY);
        arena.runTo(10);
        arena.inRoom(room -> room.pause(true));
        client.cmd.submit(new Fire(1));
        arena.advance(30_000);
        assertThat(client.cmd.isPaused()).isTrue();
        assertThat(client.cmd.frame()).isEqualTo(10);
        arena.inRoom(room -> room.pause(false));
        assertThat(client.frameWith(new Fire(1))).isEqualTo(11);
        assertThat(client.cmd.isPaused()).isFalse();
    }

    @Test
    void aStrictCommandRunsAfterTheSetDelay() {
        Arena arena = new Arena(2, DEFAULTS.strict(5));
        Client near = arena.join(LinkModel.perfect());
        Client far = arena.join(LAGGY.withRoundTrip(Duration.ofMillis(600)));
        arena.runTo(20);
        for (Client client : List.of(near, far)) {
            long reached = client.cmd.frame();
            client.cmd.submit(new Fire(1));
            assertThat(client.frameWith(new Fire(1))).isEqualTo(reached + 5);
        }
    }

    @Test
    void aStrictRoomWaitsOnceAndAgainOnlyAfterCatchingUp() {
        Arena arena = new Arena(2, DEFAULTS.strict(4));
        Client slow = arena.join(2, LAGGY).get(1);
        for (int round = 0; round < 2; round++) {
            arena.advance(3_000);
            slow.frozen = true;
            arena.advance(1_000);
            long stalled = arena.room.frame();
            assertThat(stalled).isEqualTo(slow.cmd.frame() + 3);
            arena.advance(6_000);
            assertThat(arena.room.frame() - stalled).isBetween(95L, 100L);
            slow.frozen = false;
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyoneEndsOnTheSameFrameWithTheResult(boolean simulate) {
        Arena arena = new Arena(Arena.lasting(100), 3, DEFAULTS.simulate(simulate));
        List<Client> all = arena.join(3, LAGGY);
        List<Outcome> heard = new ArrayList<>();
        all.forEach(client -> client.cmd.onEnd(heard::add));
        arena.runTo(10);
        all.forEach(client -> client.cmd.submit(new Fire(1)));
        arena.advance(20_000);
        Outcome expected = new Outcome(100, Optional.of(new Tanks.Score(3)), false);
        assertThat(arena.outcomes).containsExactly(expected);
        assertThat(heard).containsExactly(expected, expected, expected);
        assertThat(arena.room.info().joinable()).isFalse();

        Client late = arena.watch(LAGGY);
        arena.advance(1_000);
        assertThat(late.cmd.outcome()).contains(expected);
        assertThat(late.cmd.checksum()).isEqualTo(all.get(0).cmd.checksum());
    }

    @Test
    void aRematchStartsAfresh() {
        Arena arena = new Arena(Arena.lasting(20), 1, DEFAULTS);
        Client client = arena.join(LAGGY);
        List<Outcome> heard = new ArrayList<>();
        client.cmd.onEnd(heard::add);
        arena.network.await(() -> !arena.outcomes.isEmpty());
        arena.inRoom(room -> {
            room.finish();
            room.start();
        });
        arena.advance(5_000);
        assertThat(heard).hasSize(2).isEqualTo(arena.outcomes);
        assertThat(client.frames).hasSize(40);
    }

    @Test
    void theLastSimulationStaysWhileTheNextRoomWaits() {
        Arena arena = new Arena(2, DEFAULTS);
        Client client = arena.join(2, LAGGY).get(0);
        arena.runTo(10);
        arena.inRoom(room -> room.close("Over"));
        arena.advance(1_000);
        assertThat(arena.hooks).containsExactly("start", "close");
        Object last = client.cmd.simulation();

        arena.network.await(client.net.join("tanks")).value();
        arena.advance(1_000);
        assertThat(client.cmd.hasStarted()).isFalse();
        assertThat(client.cmd.frame()).isZero();
        assertThat(client.cmd.simulation()).isSameAs(last);

        arena.join(LAGGY);
        arena.network.await(client.cmd::hasStarted);
        assertThat(client.cmd.simulation()).isNotSameAs(last);
    }

    @Test
    void aRoomFindsItsPlayersBySlot() {
        Arena arena = new Arena(2, DEFAULTS);
        arena.join(2, LAGGY);
        arena.inRoom(room -> room.kick(room.player(0), "Out"));
        assertThat(arena.room.player(0)).isNull();
        assertThat(arena.room.player(1).name()).isEqualTo("p1");
    }

    @Test
    void finishingTheRoomEarlyEndsTheMatchWithNoResult() {
        Arena arena = new Arena(1, DEFAULTS);
        Client client = arena.join(LAGGY);
        arena.runTo(10);
        arena.inRoom(LockstepRoom::finish);
        arena.advance(1_000);
        assertThat(client.cmd.outcome()).contains(new Outcome(10, Optional.empty(), false));
    }

    @Test
    void aClientOfAnotherVersionLeavesAndSaysWhy() {
        Arena arena = new Arena(1, DEFAULTS);
        Client client = arena.new Client(LAGGY, Tanks.RECORDS.version(2)).enter(Join.orCreate("tanks"));
        arena.advance(1_000);
        assertThat(client.cmd.failure()).contains("The match is of tanks version 1, but this is tanks version 2");
        assertThat(client.net.room()).isNull();
    }

    @Test
    void aMatchThatIsNeverCheckedIsLeft() {
        Arena arena = new Arena(1, DEFAULTS);
        Client client = arena.join(LAGGY);
        var match = new Coding<>(Tanks.RECORDS).match(1, 8, Duration.ofMillis(50));
        arena.inRoom(
                room -> room.broadcast(Wire.Begin.newBuilder().setMatch(match).build()));
        arena.advance(1_000);
        assertThat(client.cmd.failure()).contains("The match has no valid rhythm of checks and delays");
    }
}
