package dev.tickwire.lockstep;

import static dev.tickwire.lockstep.Arena.DEFAULTS;
import static dev.tickwire.lockstep.Arena.LAGGY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.protobuf.ByteString;
import dev.tickwire.lockstep.Arena.Client;
import dev.tickwire.lockstep.game.Tanks;
import dev.tickwire.lockstep.game.Tanks.Fire;
import dev.tickwire.lockstep.internal.Input;
import dev.tickwire.lockstep.internal.Wire;
import dev.tickwire.lockstep.replay.internal.Stored;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** One client's bad messages must not touch the others. */
class BadClientTest {
    private final Arena arena = new Arena(3, DEFAULTS);
    private final List<Client> all = arena.join(3, LAGGY);
    private final Client bad = all.get(0);
    private final List<Client> others = all.subList(1, 3);

    BadClientTest() {
        others.forEach(Client::play);
        arena.runTo(10);
    }

    private void assertOthersPlayOn() {
        long before = arena.room.frame();
        arena.advance(12_001);
        assertThat(arena.room.frame()).isGreaterThanOrEqualTo(before + 200);
        arena.assertInStep(others);
        assertThat(arena.desyncs).allMatch(desync -> desync.slot() == 0);
        assertThat(arena.outcomes).isEmpty();
    }

    @Test
    void malformedCommandsAreSkippedByEveryone() {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 500; i++) {
            byte[] noise = new byte[random.nextInt(6)];
            random.nextBytes(noise);
            bad.net.send(new Input(random.nextLong(1L << 59), random.nextInt(16), noise));
        }
        bad.cmd.submit(new Fire(77));
        assertOthersPlayOn();
        assertThat(others.get(0).ordersOf(0)).endsWith(new Fire(77));
    }

    @Test
    void theLargestCommandRunsAndOneByteMoreIsRefusedAtBothEnds() {
        Tanks.Say largest = new Tanks.Say("x".repeat(1_021));
        bad.cmd.submit(largest);
        arena.network.await(() -> others.get(0).ordersOf(0).contains(largest));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> bad.cmd.submit(new Tanks.Say("x".repeat(1_022))))
                .withMessage("A Say of 1025 bytes is over the limit of 1024");
        bad.net.send(new Input(0, 0, new byte[1_025]));
        assertOthersPlayOn();
        assertThat(bad.leftBecause).isEqualTo("A command of 1025 bytes is over the limit of 1024");
    }

    @Test
    void aFloodGetsItsShareOfEachFrameAndThenIsThrownOut() {
        IntStream.range(0, 12_000).forEach(i -> bad.cmd.submit(new Fire(1)));
        arena.advance(5_000);
        assertOthersPlayOn();
        assertThat(others.get(0).frames).allMatch(frame -> frame.commands().size() <= Seat.MOST_PER_FRAME + 4);
        assertThat(bad.leftBecause).startsWith("Too many commands");
    }

    @Test
    void aSpectatorCannotCommand() {
        Client watcher = arena.watch(LAGGY);
        arena.advance(500);
        assertThat(watcher.cmd.submit(new Fire(1))).isFalse();
        watcher.net.send(new Input(0, 0, new byte[] {0, 2}));
        assertOthersPlayOn();
        assertThat(watcher.ordersOf(0)).isEmpty();
    }

    @Test
    void falseReportsSnapshotsAndResultsChangeNothing() {
        for (long first : new long[] {0, 1, 2, -1, Long.MIN_VALUE, Long.MAX_VALUE}) {
            var checksums = Stored.Checksums.newBuilder().setFirst(first).setEvery(1);
            bad.net.send(Wire.Report.newBuilder().setChecksums(checksums).build());
            bad.net.send(Wire.Report.newBuilder()
                    .setChecksums(checksums.addValues(5))
                    .build());
            bad.net.send(Wire.Chunk.newBuilder().setFrame(first).setSize(-1).build());
            bad.net.send(Wire.End.newBuilder()
                    .setFrame(first)
                    .setResult(ByteString.copyFrom(new byte[] {2}))
                    .build());
        }
        assertOthersPlayOn();
    }

    @Test
    void askingForTheMatchAgainAndAgainIsAnsweredSeldom() {
        List<Wire.Begin> answers = new ArrayList<>();
        bad.net.addMsgListener(Wire.Begin.class, answers::add);
        arena.network.every(Duration.ofMillis(10), () -> bad.net.send(Wire.Fetch.getDefaultInstance()));
        assertOthersPlayOn();
        assertThat(answers).hasSizeBetween(5, 7);
    }

    @Test
    void aFalseSnapshotIsNotPassedOnToJoiners() {
        bad.net.addMsgListener(
                Wire.Want.class,
                want -> bad.net.send(Wire.Chunk.newBuilder()
                        .setFrame(want.getFrame())
                        .setSize(7)
                        .setPart(ByteString.copyFrom(new byte[] {0, 2, 0, 2, 0, 0, 0}))
                        .build()));
        arena.runTo(600);
        Client watcher = arena.watch(LAGGY);
        arena.assertInStep(List.of(watcher, others.get(0)));
        assertThat(watcher.frames.get(0).number())
                .as("the batch after the liar's")
                .isEqualTo(545);
    }
}
