package dev.tickwire.lockstep;

import static dev.tickwire.lockstep.Arena.DEFAULTS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.protobuf.ByteString;
import dev.tickwire.core.session.Limits;
import dev.tickwire.lockstep.game.Tanks;
import dev.tickwire.lockstep.internal.Input;
import dev.tickwire.lockstep.replay.internal.Coding;
import dev.tickwire.lockstep.replay.internal.FrameBytes;
import dev.tickwire.lockstep.sim.internal.Values;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The documented limits, at their edges. Those on snapshots are in {@link LargeStateTest}. */
class LimitsTest {
    private static final Cadence CADENCE = new Cadence(Duration.ofMillis(60).toNanos(), 1, 0);

    private final Coding<Tanks.Order, ?> coding = new Coding<>(Tanks.RECORDS.result(Tanks.Say.class));
    private final Seat seat = new Seat(0, CADENCE);

    private Input saying(int bytes) {
        byte[] command = coding.encodeCommand(new Tanks.Say("x".repeat(bytes - (bytes < 130 ? 2 : 3))));
        assertThat(command).hasSize(bytes);
        return new Input(0, 0, command);
    }

    private int commandsInFrame(long number) throws IOException {
        FrameBytes frame = new FrameBytes();
        frame.begin(number);
        seat.drain(number, frame);
        return coding.decodeFrame(frame.end()).commands().size();
    }

    @ParameterizedTest
    @CsvSource({"32, 2, 32", "33, 2, 32", "2, 512, 2", "2, 513, 1", "2, 1024, 1"})
    void aFrameTakesASlotsShareAndTheNextTakesTheRest(int count, int bytes, int share) throws IOException {
        IntStream.range(0, count).forEach(each -> seat.add(saying(bytes), 1));
        assertThat(commandsInFrame(1)).isEqualTo(share);
        assertThat(commandsInFrame(2)).isEqualTo(count - share);
        assertThat(seat.heldBytes()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"127, 8192", "128, 4096", "1024, 911"})
    void onlySoManyCommandsWait(int bytes, int most) {
        Input input = saying(bytes);
        assertThat(IntStream.range(0, most).allMatch(each -> seat.add(input, 1)))
                .isTrue();
        assertThat(seat.add(input, 1)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"34, 1", "35, 0"})
    void aHeldCommandMayBeTwoSecondsLate(int framesLate, int run) throws IOException {
        seat.add(new Input(10, 1, coding.encodeCommand(new Tanks.Steer(1))), 10 + framesLate);
        assertThat(commandsInFrame(10 + framesLate)).isEqualTo(run);
    }

    @Test
    void aHeldKindIsSentFourTimesAFrame() {
        List<Input> sent = new ArrayList<>();
        Commands commands = new Commands(60, sent::add);
        IntStream.range(0, 60).forEach(now -> commands.submit(1, new byte[] {(byte) now}, 1, now));
        assertThat(sent).hasSize(4);
    }

    @Test
    void theFullestFrameOfTheMostPlayersFitsAMessageAndOneMorePlayerIsRefused() throws IOException {
        FrameBytes frame = new FrameBytes();
        frame.begin(Long.MAX_VALUE);
        Input input = saying(Lockstep.MAX_COMMAND_BYTES / Seat.MOST_PER_FRAME);
        for (int slot = 0; slot < Lockstep.MAX_PLAYERS; slot++) {
            Seat full = new Seat(slot, CADENCE);
            IntStream.rangeClosed(0, Seat.MOST_PER_FRAME).forEach(each -> full.add(input, 1));
            full.drain(1, frame);
        }
        assertThat(frame.end().length).isLessThan(Limits.defaults().maxMessageBytes());
        assertThat(coding.decodeFrame(frame.end()).commands()).hasSize(512 * 32);

        new LockstepRoom(Tanks.RECORDS, 512);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new LockstepRoom(Tanks.RECORDS, 513))
                .withMessage("513 players exceed the limit of 512");
    }

    @Test
    void aResultMayTake64KiB() throws IOException {
        Tanks.Say largest = new Tanks.Say("x".repeat(65_536 - 4));
        assertThat(coding.encodeResult(largest).size()).isEqualTo(65_536);
        assertThat(coding.decodeResult(coding.encodeResult(largest))).isEqualTo(largest);

        Tanks.Say larger = new Tanks.Say(largest.text() + "x");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> coding.encodeResult(larger))
                .withMessage("The result takes 65537 bytes, over the limit of 65536");
        ByteString sentAnyway = ByteString.copyFrom(Values.of(Tanks.Say.class).encode(larger));
        assertThatIOException().isThrownBy(() -> coding.decodeResult(sentAnyway));
    }

    @ParameterizedTest
    @CsvSource({"512, 1, 4096", "1000, 1, 8000", "512, 524288, 32"})
    void aFullLogDropsItsOldestFrames(int snapshotEvery, int frameBytes, int most) {
        FrameLog log = new FrameLog(snapshotEvery);
        byte[] frame = new byte[frameBytes];
        IntStream.range(0, most).forEach(each -> log.add(frame));
        assertThat(log.tail(0).orElseThrow().frames()).hasSize(most);
        log.add(frame);
        assertThat(log.tail(0)).isEmpty();
        assertThat(log.isFull()).isFalse();
    }

    @Test
    void aGameMayHaveFifteenHeldKinds() throws IOException {
        var rules = Tanks.RECORDS;
        for (int kind = 2; kind <= 15; kind++) {
            rules = rules.heldIf(new Tanks.Fire(kind)::equals);
        }
        byte[] sent = Input.CODEC.encode(new Input(7, rules.heldKind(new Tanks.Fire(15)), new byte[0]));
        assertThat(Input.CODEC.decode(sent, 0, sent.length))
                .matches(input -> input.frame() == 7 && input.heldKind() == 15);

        var full = rules;
        assertThatIllegalArgumentException()
                .isThrownBy(() -> full.held(Tanks.Say.class))
                .withMessage("A game may have 15 kinds of held command");
    }

    @Test
    void eachOptionTakesItsRangeAndNoMore() {
        assertRange(1, 10_000, millis -> DEFAULTS.tick(Duration.ofMillis(millis)));
        assertRange(2, 256, DEFAULTS::strict);
        assertRange(1, 3_600_000, millis -> DEFAULTS.waitLimit(Duration.ofMillis(millis)));
        assertRange(1, 1_024, DEFAULTS::checkEvery);
        assertRange(1, 16_384, DEFAULTS::snapshotEvery);
    }

    private static void assertRange(int least, int most, IntConsumer option) {
        option.accept(least);
        option.accept(most);
        for (int outside : new int[] {least - 1, most + 1}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> option.accept(outside))
                    .withMessageEndingWith(" must be from %d to %d, not %d", least, most, outside);
        }
    }
}
