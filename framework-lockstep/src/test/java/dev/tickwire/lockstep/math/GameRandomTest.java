package dev.tickwire.lockstep.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GameRandomTest {
    @Test
    void matchesTheReferenceOutputOfSplitMix64() {
        GameRandom random = new GameRandom(1234567);
        assertThat(Stream.generate(() -> Long.toUnsignedString(random.nextLong()))
                        .limit(3))
                .containsExactly("6457827717110365317", "3203168211198807973", "9817491932198370423");
    }

    @Test
    void matchesTheJdksImplementationOfTheSameGenerator() {
        GameRandom ours = new GameRandom(-99);
        SplittableRandom theirs = new SplittableRandom(-99);
        for (int i = 0; i < 1_000; i++) {
            assertThat(ours.nextLong()).isEqualTo(theirs.nextLong());
        }
    }

    @Test
    void theCallCountIsTheWholeState() {
        GameRandom first = GameRandom.stream(7, "food");
        first.nextInt(10);
        first.nextBoolean();
        GameRandom second = GameRandom.stream(7, "food");
        second.restore(first.calls());
        assertThat(second.calls()).isEqualTo(2);
        assertThat(second.nextLong()).isEqualTo(first.nextLong());
    }

    @Test
    void seedPurposeAndEntityEachGiveAnotherStream() {
        assertThat(Stream.of(
                                GameRandom.stream(1, "food", 0),
                                GameRandom.stream(2, "food", 0),
                                GameRandom.stream(1, "spawn", 0),
                                GameRandom.stream(1, "food", 1))
                        .flatMap(random -> Stream.generate(random::nextLong).limit(100)))
                .doesNotHaveDuplicates();
    }

    @Test
    void boundedDrawsCoverTheirRangeEvenly() {
        GameRandom random = new GameRandom(3);
        int[] counts = new int[6];
        IntStream.range(0, 60_000).forEach(i -> counts[random.nextInt(-3, 3) + 3]++);
        assertThat(IntStream.of(counts)).allSatisfy(count -> assertThat(count).isBetween(9_600, 10_400));
        assertThatIllegalArgumentException().isThrownBy(() -> random.nextInt(0));
    }
}
