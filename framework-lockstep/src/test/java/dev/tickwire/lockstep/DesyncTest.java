package dev.tickwire.lockstep;

import static dev.tickwire.lockstep.Arena.DEFAULTS;
import static dev.tickwire.lockstep.Arena.LAGGY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.google.protobuf.ByteString;
import dev.tickwire.lockstep.Arena.Client;
import dev.tickwire.lockstep.game.Tanks;
import dev.tickwire.lockstep.internal.Wire;
import dev.tickwire.lockstep.replay.Replay;
import dev.tickwire.lockstep.replay.Verdict;
import dev.tickwire.lockstep.sim.Difference;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DesyncTest {
    @TempDir
    Path folder;

    private static List<Client> playing(Arena arena, int players) {
        List<Client> all = arena.join(players, LAGGY);
        all.forEach(Client::play);
        return all;
    }

    @ParameterizedTest
    @CsvSource({"1, 100", "8, 104", "60, 120"})
    void anExtraRandomDrawIsFlaggedByTheNextCheck(int checkEvery, long flagged) {
        Arena arena = new Arena(3, DEFAULTS.checkEvery(checkEvery));
        playing(arena, 3).get(0).spoilAt(100, world -> world.random.nextLong());
        arena.runTo(400);
        assertThat(arena.desyncs).extracting(Desync::frame, Desync::slot).containsExactly(tuple(flagged, 0));
        assertThat(arena.desyncs.get(0).differences())
                .extracting(Difference::path)
                .contains("draws");
    }

    @ParameterizedTest
    @CsvSource({"false, false, 500", "true, false, 500", "false, true, 500", "false, false, 1536"})
    void theReportNamesFrameClientFieldAndValuesWithAReplay(boolean protobuf, boolean simulate, long frame)
            throws IOException {
        var rules = protobuf ? Tanks.PROTOBUF : Tanks.RECORDS;
        Arena arena = new Arena(rules, 3, DEFAULTS.simulate(simulate));
        List<Client> all = arena.join(3, LAGGY);
        all.get(1).spoilAt(frame, world -> world.hurt(2, 35));
        arena.runTo(frame + 100);

        assertThat(arena.desyncs)
                .singleElement()
                .hasToString(
                        "p1 (slot 1) went out of step at frame " + frame + ": [tanks[2].health is 65, expected 100]");
        Path file = folder.resolve("desync.replay");
        arena.desyncs.get(0).saveReplay(file);
        var replay = Replay.read(file, rules);
        assertThat(replay.frames()).isNotEmpty();
        assertThat(replay.verify().fault())
                .contains("At frame " + frame
                        + " the recorded state differs from the rerun: [tanks[2].health is 65, expected 100]");
        arena.assertInStep(all);
    }

    @Test
    void theOddClientIsRepairedWhileTheOthersPlayOn() {
        Arena arena = new Arena(Arena.lasting(400), 3, DEFAULTS);
        List<Client> all = playing(arena, 3);
        Client odd = all.get(2);
        odd.cmd.predict(true);
        odd.spoilAt(100, world -> world.hurt(0, 1));
        arena.runTo(1);
        arena.advance(25_000);
        assertThat(arena.outcomes).singleElement().matches(outcome -> !outcome.disputed());
        arena.assertInStep(all);
        assertThat(odd.frames).as("each frame is heard once").isEqualTo(all.get(0).frames);
    }

    @Test
    void aClientThatDiffersInTheLastFramesEndsWithTheRightState() {
        Arena arena = new Arena(Arena.lasting(110), 3, DEFAULTS);
        List<Client> all = playing(arena, 3);
        all.get(0).spoilAt(110, world -> world.hurt(0, 1));
        arena.advance(10_000);
        assertThat(arena.desyncs).extracting(Desync::frame).containsExactly(110L);
        arena.assertInStep(all);
        assertThat(all).allMatch(client -> client.cmd.outcome().equals(arena.room.outcome()));
    }

    @Test
    void twoPlayersWhoDisagreeMakeTheMatchDisputed() {
        Arena arena = new Arena(Arena.lasting(300), 2, DEFAULTS);
        List<Client> all = playing(arena, 2);
        arena.watch(LAGGY);
        all.get(1).spoilAt(100, world -> world.hurt(0, 1));
        arena.advance(20_000);
        assertThat(arena.desyncs).singleElement().matches(Desync::disputed);
        assertThat(arena.outcomes).singleElement().matches(Outcome::disputed);
        arena.assertInStep(all);
    }

    @Test
    void aFalseClaimToHaveFinishedGivesNoResult() {
        Arena arena = new Arena(2, DEFAULTS);
        Client cheat = playing(arena, 2).get(0);
        arena.runTo(50);
        arena.inRoom(room -> room.pause(true));
        cheat.net.send(Wire.End.newBuilder()
                .setFrame(45)
                .setResult(ByteString.copyFrom(new byte[] {2}))
                .build());
        arena.advance(60_000);
        arena.inRoom(room -> room.pause(false));
        arena.advance(5_000);
        assertThat(arena.outcomes).containsExactly(new Outcome(45, Optional.empty(), true));
    }

    @Test
    void aRoomThatSimulatesOverrulesAMajority() {
        Arena arena = new Arena(Arena.lasting(300), 3, DEFAULTS.simulate(true));
        List<Client> all = playing(arena, 3);
        all.subList(0, 2).forEach(client -> client.spoilAt(100, world -> world.hurt(2, 50)));
        arena.advance(20_000);
        assertThat(arena.desyncs).extracting(Desync::slot).containsExactlyInAnyOrder(0, 1);
        assertThat(arena.outcomes).singleElement().matches(outcome -> !outcome.disputed());
        arena.assertInStep(all);
    }

    @Test
    void aClientThatAlwaysDiffersIsReportedOnlyThreeTimes() {
        Arena arena = new Arena(3, DEFAULTS);
        Client odd = playing(arena, 3).get(0);
        odd.cmd.onFrame(frame -> odd.cmd.confirmed().hurt(0, 1));
        arena.runTo(1_000);
        assertThat(arena.desyncs).hasSize(3);
    }

    @Test
    void aRoomMakesAHundredReportsAndGoesOnRepairing() {
        Arena arena = new Arena(1, DEFAULTS.simulate(true));
        arena.join(LAGGY);
        arena.runTo(1);
        for (int visitor = 1; visitor <= 101; visitor++) {
            Client odd = arena.watch(LAGGY);
            odd.spoilAt(arena.room.frame() + 10, world -> world.hurt(0, 1));
            Object spoiled = odd.cmd.confirmed();
            arena.network.await(() -> !odd.cmd.confirmed().equals(spoiled));
            assertThat(arena.desyncs).hasSize(Math.min(visitor, 100));
            arena.network.await(odd.net.leave());
            odd.kill();
        }
    }

    @Test
    void theRoomsAndTheClientsReplaysVerifyDespiteARepair() throws IOException {
        Arena arena = new Arena(Arena.lasting(1_100), 3, DEFAULTS.replays(folder.resolve("room")));
        List<Client> all = playing(arena, 3);
        all.get(0).cmd.record(folder.resolve("whole"));
        all.get(1).spoilAt(700, world -> world.hurt(0, 1));
        arena.runTo(600);
        all.get(2).cmd.record(folder.resolve("part"));
        all.get(1).cmd.record(folder.resolve("odd"));
        arena.advance(40_000);

        List<Path> files = new ArrayList<>(List.of(folder.resolve("whole"), folder.resolve("part")));
        try (Stream<Path> written = Files.list(folder.resolve("room"))) {
            written.forEach(files::add);
        }
        assertThat(files.removeIf(file -> file.toString().endsWith("-desync-700-slot1.replay")))
                .isTrue();
        assertThat(files).hasSize(3);
        for (Path file : files) {
            var replay = Replay.read(file, Tanks.RECORDS);
            Verdict verdict = replay.verify();
            assertThat(replay.isCutOff()).isFalse();
            assertThat(verdict.fault()).isEmpty();
            assertThat(verdict.compared()).isGreaterThan(450);
            assertThat(verdict.checksum()).isEqualTo(all.get(0).cmd.checksum());
        }
        assertThat(Replay.read(folder.resolve("odd"), Tanks.RECORDS).verify().fault())
                .isEmpty();
    }
}
