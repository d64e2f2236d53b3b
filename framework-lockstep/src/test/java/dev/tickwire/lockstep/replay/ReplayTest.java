package dev.tickwire.lockstep.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.lockstep.game.Tanks;
import dev.tickwire.lockstep.math.GameRandom;
import dev.tickwire.lockstep.replay.internal.Coding;
import dev.tickwire.lockstep.replay.internal.FrameBytes;
import dev.tickwire.lockstep.replay.internal.Recorder;
import dev.tickwire.lockstep.replay.internal.Stored;
import dev.tickwire.lockstep.sim.Checksum;
import dev.tickwire.lockstep.sim.Frame;
import dev.tickwire.lockstep.sim.Rules;
import dev.tickwire.lockstep.sim.SeatChange;
import dev.tickwire.lockstep.sim.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayTest {
    private static final int FRAMES = 30;

    private final List<Long> checksums = new ArrayList<>();
    private Path file;

    @BeforeEach
    void record(@TempDir Path folder) throws IOException {
        file = folder.resolve("match.replay");
        var coding = new Coding<>(Tanks.RECORDS.settings(new Tanks.Settings(0, 77)));
        Stored.Match match = coding.match(5, 2, Duration.ofMillis(50));
        var world = coding.factory(match).get();
        Recorder recorder = Recorder.create(file);
        recorder.match(match);
        checksums.add(Checksum.of(world.snapshot()));
        GameRandom random = new GameRandom(1);
        FrameBytes builder = new FrameBytes();
        for (int frame = 1; frame <= FRAMES; frame++) {
            builder.begin(frame);
            if (frame == 1) {
                builder.add(new SeatChange(0, SeatChange.Kind.JOINED, "安"));
            }
            builder.add(0, coding.encodeCommand(Tanks.randomOrder(random)));
            world.step(coding.decodeFrame(builder.end()));
            checksums.add(Checksum.of(world.snapshot()));
            recorder.frame(frame, builder.end());
            recorder.checksums(Stored.Checksums.newBuilder()
                    .setFirst(frame)
                    .addValues(checksums.get(frame))
                    .build());
            if (frame == 20) {
                recorder.state(Stored.State.newBuilder()
                        .setFrame(frame)
                        .setSnapshot(coding.encodeState(world.snapshot()))
                        .build());
            }
        }
        recorder.end(FRAMES);
    }

    @Test
    void aWholeFileVerifiesWithTheSettingsItWasRecordedWith() throws IOException {
        var replay = Replay.read(file, Tanks.RECORDS);
        assertThat(replay.isCutOff()).isFalse();
        assertThat(replay.frames()).hasSize(FRAMES);
        assertThat(replay.verify()).isEqualTo(new Verdict(FRAMES, checksums.get(FRAMES), FRAMES + 1, Optional.empty()));
    }

    /** The file was recorded once, on JDK 17, so this also fails if the format, the checksum or the math changes. */
    @Test
    void aReplayFromAnotherJdkVerifies() throws Exception {
        Path recorded = Path.of(getClass().getResource("/tanks-jdk17.replay").toURI());
        Verdict verdict = Replay.read(recorded, Tanks.PROTOBUF).verify();
        assertThat(verdict.fault()).isEmpty();
        assertThat(verdict.frame()).isEqualTo(300);
        assertThat(verdict.compared()).isGreaterThanOrEqualTo(300);
    }

    @Test
    void aChangedSimulationFailsAtTheFirstFrameThatDiffers() throws IOException {
        var changed = Rules.of("tanks", Tanks.Order.class, Tanks.Field.class, Tanks.RECORDS.settings(), start -> {
            var world = Tanks.RECORDS.create(start);
            world.fault = self -> self.hurt(0, self.frame == 12 ? 1 : 0);
            return world;
        });
        assertThat(Replay.read(file, changed).verify().fault().orElseThrow())
                .startsWith("At frame 12 the recorded checksum");
    }

    @Test
    void itPlaysPausesAndSpeedsUp() throws IOException {
        var player = Replay.read(file, Tanks.RECORDS).play();
        player.update(Duration.ofMillis(125));
        assertThat(player.frame()).isEqualTo(2);
        assertThat(player.alpha()).isEqualTo(0.5f);
        player.pause(true);
        player.update(Duration.ofSeconds(1));
        player.pause(false);
        player.speed(1_000);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> player.speed(1_001))
                .withMessageContaining("at most 1000");
        assertThatIllegalArgumentException().isThrownBy(() -> player.speed(0)).withMessageContaining("above 0");
        player.speed(4);
        player.update(Duration.ofMillis(100));
        assertThat(player.frame()).isEqualTo(10);
        player.update(Duration.ofMinutes(1));
        assertThat(player.frame()).isEqualTo(FRAMES);
        assertThat(player.isAtEnd()).isTrue();
    }

    @Test
    void seekingReachesTheStateThatPlayingWould() throws IOException {
        var player = Replay.read(file, Tanks.RECORDS).play();
        player.seek(25);
        assertThat(player.simulation().steps)
                .as("steps after the state at frame 20")
                .isEqualTo(5);
        for (int target : new int[] {7, 19, 20, 3, 0, 30, 21}) {
            player.seek(target);
            assertThat(Checksum.of(player.simulation().snapshot())).isEqualTo(checksums.get(target));
        }
        player.seek(1_000);
        assertThat(player.frame()).isEqualTo(FRAMES);
    }

    @Test
    void aFileCutAnywherePlaysToItsLastWholeFrame() throws IOException {
        byte[] whole = Files.readAllBytes(file);
        long previous = 0;
        for (int length = 60; length < whole.length; length++) {
            Files.write(file, Arrays.copyOf(whole, length));
            var replay = Replay.read(file, Tanks.RECORDS);
            assertThat(replay.isCutOff()).isTrue();
            assertThat(replay.lastFrame()).isBetween(previous, previous + 1);
            previous = replay.lastFrame();
            assertThat(replay.verify().checksum()).isEqualTo(checksums.get((int) previous));
        }
        assertThat(previous).isEqualTo(FRAMES);
    }

    @Test
    void damageToAnyByteIsAnError() throws IOException {
        byte[] whole = Files.readAllBytes(file);
        for (int at = 9; at < whole.length; at++) {
            byte[] damaged = whole.clone();
            damaged[at] ^= (byte) (1 << (at % 8));
            Files.write(file, damaged);
            assertRefused(Tanks.RECORDS, "damaged");
        }
    }

    @Test
    void aFrameThatTheSimulationCannotTakeIsAFaultNotACrash() throws IOException {
        var coding = new Coding<>(Tanks.RECORDS);
        FrameBytes builder = new FrameBytes();
        builder.begin(1);
        builder.add(new SeatChange(9_999, SeatChange.Kind.JOINED, "nobody"));
        Recorder recorder = Recorder.create(file);
        recorder.match(coding.match(5, 2, Duration.ofMillis(50)));
        recorder.frame(1, builder.end());
        recorder.end(1);
        var fragile = Rules.of(
                "tanks",
                Tanks.Order.class,
                Long.class,
                Tanks.RECORDS.settings(),
                start -> new Simulation<Tanks.Order, Long>() {
                    private final long[] joins = new long[start.slots()];

                    @Override
                    public void step(Frame<Tanks.Order> frame) {
                        frame.seatChanges().forEach(change -> joins[change.slot()]++);
                    }

                    @Override
                    public Long snapshot() {
                        return joins[0];
                    }

                    @Override
                    public void restore(Long state) {
                        joins[0] = state;
                    }
                });

        assertThat(Replay.read(file, fragile).verify().fault().orElseThrow())
                .contains("After frame 0 the rerun failed", "9999");
    }

    @Test
    void foreignFilesAreRefusedWithTheCause() throws IOException {
        assertRefused(Tanks.RECORDS.version(2), "The match is of tanks version 1, but this is tanks version 2");
        Files.writeString(file, "TWREPLAY\u0007");
        assertRefused(Tanks.RECORDS, "format 7, but this program reads format 1");
        Files.writeString(file, "TWREPLAY\u0001");
        assertRefused(Tanks.RECORDS, "ends before its match began");
        Files.writeString(file, "");
        assertRefused(Tanks.RECORDS, "not a Tickwire replay");
        Files.delete(file);
        assertRefused(Tanks.RECORDS, "no such file");
    }

    private void assertRefused(Rules<Tanks.Order, ?, Tanks<Tanks.Field>> rules, String cause) {
        assertThatThrownBy(() -> Replay.read(file, rules))
                .isInstanceOf(ReplayException.class)
                .hasMessageContainingAll("match.replay", cause);
    }
}
