package dev.tickwire.lockstep;

import static dev.tickwire.lockstep.Arena.DEFAULTS;
import static dev.tickwire.lockstep.Arena.LAGGY;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.tickwire.lockstep.Arena.Client;
import dev.tickwire.lockstep.game.Tanks;
import dev.tickwire.lockstep.internal.ClosedFrame;
import dev.tickwire.lockstep.internal.Wire;
import dev.tickwire.lockstep.sim.Frame;
import dev.tickwire.lockstep.sim.SeatChange;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CatchUpTest {
    private static List<Long> framesWith(Client client, SeatChange.Kind kind) {
        return client.frames.stream()
                .filter(frame -> frame.seatChanges().stream().anyMatch(change -> change.kind() == kind))
                .map(Frame::number)
                .toList();
    }

    @Test
    void playersAndSpectatorsApplyADropOnTheSameFrame() {
        Arena arena = new Arena(3, DEFAULTS);
        List<Client> all = new ArrayList<>(arena.join(3, LAGGY));
        all.forEach(Client::play);
        all.add(arena.watch(LAGGY.withRoundTrip(Duration.ofMillis(400))));
        arena.runTo(50);
        Client dropped = all.get(1);
        dropped.link.setOffline(true);
        arena.runTo(150);
        dropped.link.setOffline(false);
        arena.runTo(400);
        for (SeatChange.Kind kind : List.of(SeatChange.Kind.AWAY, SeatChange.Kind.BACK)) {
            assertThat(all.stream().map(client -> framesWith(client, kind)).distinct())
                    .singleElement()
                    .matches(at -> at.size() == 1);
        }
        arena.assertInStep(all);
        assertThat(arena.desyncs).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSilentSpectatorIsDroppedAndNobodyWaits(boolean strict) {
        Arena arena = new Arena(2, strict ? DEFAULTS.strict(4) : DEFAULTS);
        List<Client> players = arena.join(2, LAGGY);
        Client watcher = arena.watch(LAGGY);
        arena.runTo(50);
        watcher.frozen = true;
        watcher.host.freeze(Duration.ofMinutes(2));
        arena.advance(60_001);
        assertThat(arena.room.frame()).isEqualTo(1_050);
        assertThat(arena.room.members()).hasSize(2).isEqualTo(arena.room.players());
        arena.assertInStep(players);
    }

    @ParameterizedTest
    @CsvSource({"false, false", "true, true"})
    void aKilledClientRejoinsFromASnapshot(boolean protobuf, boolean simulate) {
        Arena arena = new Arena(protobuf ? Tanks.PROTOBUF : Tanks.RECORDS, 2, DEFAULTS.simulate(simulate));
        arena.draw = Duration.ofMillis(50);
        Client survivor = arena.join(LAGGY);
        Client killed = arena.join(LAGGY);
        List.of(survivor, killed).forEach(Client::play);
        arena.runTo(1_000);
        killed.kill();
        arena.runTo(10_000);
        Client fresh = arena.rejoin(killed, LAGGY);
        fresh.play();
        arena.runTo(10_100);

        assertThat(fresh.cmd.slot()).isEqualTo(1);
        assertThat(fresh.cmd.confirmed().steps).isLessThan(700);
        assertThat(fresh.shots).isPositive();
        assertThat(framesWith(survivor, SeatChange.Kind.BACK)).hasSize(1);
        arena.assertInStep(List.of(survivor, fresh));
        assertThat(arena.desyncs).isEmpty();
    }

    @Test
    void theOnlyPlayerCanRejoinAfterMoreFramesThanTheLogHolds() {
        Arena arena = new Arena(1, DEFAULTS.tick(Duration.ofMillis(10)));
        Client killed = arena.join(LAGGY);
        arena.runTo(600);
        killed.kill();
        arena.advance(100_000);
        Client fresh = arena.rejoin(killed, LAGGY);
        arena.advance(5_000);
        assertThat(fresh.cmd.progress()).isEqualTo(1);
        assertThat(fresh.cmd.frame()).isGreaterThan(4_500);
    }

    @Test
    void aBigStateArrivesInChunksWithProgress() {
        Arena arena = new Arena(1, DEFAULTS.checkEvery(64).snapshotEvery(128));
        Client first = arena.join(LAGGY);
        first.spoilAt(
                128, world -> IntStream.range(0, 300_000).forEach(id -> world.shells.add(new Tanks.Shell(id, 0))));
        arena.runTo(200);
        Client late = arena.join(LAGGY.withBytesPerSecond(500_000));
        List<Float> progress = new ArrayList<>();
        arena.network.every(Arena.DRAW, () -> progress.add(late.cmd.progress()));
        arena.network.await(() -> progress.contains(1f));
        assertThat(progress).isSorted();
        assertThat(progress.stream().distinct()).hasSizeGreaterThan(50);
        assertThat(late.frames.get(0).number()).isEqualTo(129);
        arena.assertInStep(List.of(first, late));
    }

    @Test
    void aFrozenWindowCatchesUpABoundedAmountPerUpdate() {
        Arena arena = new Arena(2, DEFAULTS);
        List<Client> all = arena.join(2, LAGGY);
        Client frozen = all.get(0);
        arena.runTo(10);
        frozen.frozen = true;
        arena.runTo(2_000);
        frozen.net.update();
        long before = frozen.cmd.frame();
        frozen.cmd.update();
        assertThat(frozen.cmd.frame()).isEqualTo(before + 512);
        assertThat(frozen.cmd.progress()).isBetween(0.2f, 0.3f);
        frozen.frozen = false;
        arena.assertInStep(all);
    }

    @Test
    void attachingLateFetchesTheMatch() {
        Arena arena = new Arena(1, DEFAULTS);
        Client client = arena.join(LAGGY);
        arena.runTo(100);
        client.cmd.close();
        var late = CmdModule.attach(client.net, Tanks.RECORDS);
        arena.network.every(Arena.DRAW, late::update);
        arena.runTo(120);
        assertThat(late.frame()).isGreaterThan(110);
    }

    @Test
    void anOldFrameIsIgnoredAndAGapIsFetched() {
        Arena arena = new Arena(2, DEFAULTS);
        List<Client> all = arena.join(2, LAGGY);
        List<Wire.Begin> begins = new ArrayList<>();
        arena.runTo(50);
        all.get(0).net.addMsgListener(Wire.Begin.class, begins::add);
        arena.inRoom(room -> room.members().get(0).send(new ClosedFrame(new byte[] {7, 0, 2, 0, 2})));
        arena.runTo(60);
        assertThat(begins).isEmpty();
        arena.inRoom(room -> room.members().get(0).send(new ClosedFrame(new byte[] {100, 0, 2, 0, 2})));
        arena.runTo(120);
        assertThat(begins).hasSize(1);
        arena.assertInStep(all);
    }

    @Test
    void theLogStaysBoundedWithOrWithoutSnapshots() {
        FrameLog log = new FrameLog(512);
        for (long frame = 1; frame <= 10_000; frame++) {
            log.add(new byte[1]);
            if (log.wantsSnapshot(frame)) {
                log.add(new Snapshot(frame, 0, ByteString.EMPTY));
            }
        }
        assertThat(log.tail(10_000).orElseThrow().frames()).hasSize(272);
        assertThat(log.tail(9_215)).isEmpty();
        IntStream.range(0, 5_000).forEach(i -> log.add(new byte[1]));
        assertThat(log.hasSnapshot()).isFalse();
        log.add(new Snapshot(10_000, 0, ByteString.EMPTY));
        assertThat(log.hasSnapshot()).as("its frames are gone").isFalse();
    }
}
