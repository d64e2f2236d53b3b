package dev.tickwire.lockstep.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnknownFieldSet;
import dev.tickwire.lockstep.game.TankProtos.Assorted;
import dev.tickwire.lockstep.game.Tanks;
import dev.tickwire.lockstep.sim.internal.Scan;
import dev.tickwire.lockstep.sim.internal.Values;
import java.io.IOException;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Encodings, checksums and differences, which walk a value the same way. */
@SuppressWarnings("ArrayRecordComponent")
class ValuesTest {
    record Everything(
            boolean flag,
            byte tiny,
            short small,
            char letter,
            float single,
            double real,
            Long boxed,
            String text,
            SeatChange.Kind kind,
            byte[] bytes,
            int[] ints,
            long[][] grid,
            boolean[] flags,
            Set<String> tags,
            Map<String, List<Tanks.Order>> orders,
            Assorted message,
            Everything next) {}

    record Scores(Map<String, Integer> byName) {}

    record Tree(List<Tree> children) {}

    record Dated(List<Instant> when) {}

    private static final Assorted MESSAGE = Assorted.newBuilder()
            .setMaybe(0)
            .setColourValue(7)
            .setBlob(ByteString.copyFromUtf8("ab"))
            .setReal(-0.0)
            .setSmall(1.5f)
            .setFlag(true)
            .setInner(Assorted.newBuilder().setText("蛇"))
            .addNothings(Assorted.Nothing.getDefaultInstance())
            .putLabels("b", "2")
            .putLabels("a", "1")
            .build();

    private static Everything everything(long corner, Tanks.Order order, Everything next) {
        return new Everything(
                true,
                (byte) -1,
                (short) 300,
                '蛇',
                0.5f,
                Double.NaN,
                null,
                "snake 🐍",
                SeatChange.Kind.BACK,
                new byte[] {1, -2},
                new int[] {Integer.MIN_VALUE},
                new long[][] {{}, {1, corner}},
                new boolean[] {true},
                Set.of("x", "y"),
                Map.of("ann", List.of(new Tanks.Fire(1), order)),
                MESSAGE,
                next);
    }

    @Test
    void everyKindOfValueSurvivesEncoding() throws IOException {
        Everything value = everything(Long.MAX_VALUE, new Tanks.Steer(3), everything(0, new Tanks.Say(""), null));
        Values<Everything> values = Values.of(Everything.class);
        Everything back = values.decode(values.encode(value));
        assertThat(back.message()).isEqualTo(MESSAGE);
        assertThat(back)
                .usingRecursiveComparison()
                .withEqualsForType(Object::equals, Assorted.class)
                .withEqualsForType(Object::equals, Double.class)
                .isEqualTo(value);
        assertThat(Checksum.of(back)).isEqualTo(Checksum.of(value));
        assertThat(Difference.between(value, back)).isEmpty();
    }

    private static long scanned(Values<?> values, byte[] bytes, int piece) throws IOException {
        Scan scan = values.scan();
        for (int at = 0; at < bytes.length; at += piece) {
            int length = Math.min(piece, bytes.length - at);
            scan.add(ByteString.copyFrom(bytes, at, length), at + length == bytes.length);
        }
        return scan.checksum();
    }

    @Test
    void aScanGivesTheChecksumHoweverTheBytesAreCut() throws IOException {
        Map<Class<?>, Object> samples = Map.of(
                Everything.class,
                everything(Long.MIN_VALUE, new Tanks.Steer(3), everything(0, new Tanks.Say("蛇"), null)),
                Assorted.class,
                MESSAGE,
                Tanks.Order.class,
                new Tanks.Fire(1),
                Rules.NoSettings.class,
                new Rules.NoSettings());
        for (var sample : samples.entrySet()) {
            Values<?> values = Values.of(sample.getKey());
            byte[] bytes = values.encode(sample.getValue());
            for (int piece = 1; piece <= bytes.length; piece++) {
                assertThat(scanned(values, bytes, piece)).isEqualTo(Checksum.of(sample.getValue()));
            }
        }
    }

    @Test
    void aScanRefusesTooFewBytesAndTooMany() {
        Values<Everything> values = Values.of(Everything.class);
        byte[] whole = values.encode(everything(1, new Tanks.Steer(1), null));
        IntStream.range(1, whole.length + 20)
                .filter(length -> length != whole.length)
                .forEach(length ->
                        assertThatIOException().isThrownBy(() -> scanned(values, Arrays.copyOf(whole, length), 7)));
    }

    record Chain(Chain next) {}

    @Test
    void aValueMayNestTwoHundredDeep() throws IOException {
        Values<Chain> values = Values.of(Chain.class);
        Chain deepest = Stream.iterate(new Chain(null), Chain::new)
                .skip(200)
                .findFirst()
                .orElseThrow();
        assertThat(values.decode(values.encode(deepest))).isEqualTo(deepest);
        assertThat(scanned(values, values.encode(deepest), 50)).isEqualTo(Checksum.of(deepest));

        byte[] deeper = values.encode(new Chain(deepest));
        assertThatIOException().isThrownBy(() -> values.decode(deeper)).withMessageContaining("over 200 deep");
        assertThatIOException().isThrownBy(() -> scanned(values, deeper, 50)).withMessageContaining("over 200 deep");
    }

    @Test
    void differencesAreFewAndEachIsOneShortLine() {
        int[] changed = IntStream.rangeClosed(1, 17).toArray();
        assertThat(Difference.between(new int[17], changed)).hasSize(16);
        String key = "a\n".repeat(5_000);
        assertThat(Difference.between(new Scores(Map.of(key, 1)), new Scores(Map.of(key, 2))))
                .singleElement()
                .asString()
                .hasSizeLessThan(250)
                .hasLineCount(1);
    }

    @Test
    void aCommandTakesAFewBytes() {
        assertThat(Values.withoutNulls(Tanks.Order.class).encode(new Tanks.Steer(300)))
                .containsExactly(4, 0xD8, 4);
    }

    @Test
    void theChecksumIsTheDocumentedWalk() {
        long hash = 0x9E3779B97F4A7C15L;
        // The map is present and has one entry: a key of one byte, and a value that is present.
        for (long number : new long[] {1, 1, 1, 'a', 1, -7}) {
            hash = (hash ^ number) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 32;
        }
        assertThat(Checksum.of(new Scores(Map.of("a", -7)))).isEqualTo(hash);
    }

    @Test
    void theChecksumIgnoresMapOrderAndUnknownFields() {
        Map<String, Integer> reversed = new TreeMap<>(Comparator.reverseOrder());
        reversed.putAll(Map.of("a", 1, "b", 2));
        assertThat(Checksum.of(new Scores(reversed))).isEqualTo(Checksum.of(new Scores(Map.of("a", 1, "b", 2))));

        var unknown = UnknownFieldSet.newBuilder()
                .addField(99, UnknownFieldSet.Field.newBuilder().addVarint(1).build());
        Assorted other = MESSAGE.toBuilder()
                .clearLabels()
                .putLabels("a", "1")
                .putLabels("b", "2")
                .setUnknownFields(unknown.build())
                .build();
        assertThat(Checksum.of(other)).isEqualTo(Checksum.of(MESSAGE));
        assertThat(Checksum.of(MESSAGE.toBuilder().clearMaybe().build())).isNotEqualTo(Checksum.of(MESSAGE));
    }

    @Test
    void differencesNameThePathAndBothValues() {
        assertThat(Difference.between(everything(5, new Tanks.Fire(2), null), everything(6, new Tanks.Steer(2), null)))
                .containsExactly(
                        new Difference("grid[1][1]", "5", "6"),
                        new Difference("orders[ann][1]", "Fire[fuse=2]", "Steer[heading=2]"));
        assertThat(Difference.between(
                        MESSAGE,
                        MESSAGE.toBuilder().clearMaybe().putLabels("a", "one\n").build()))
                .containsExactly(new Difference("maybe", "0", "absent"), new Difference("labels[a]", "1", "one "));
    }

    @Test
    void aTypeThatCannotBeWalkedIsNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Tanks.RECORDS.result(Dated.class))
                .withMessageContaining("Dated.when is a java.time.Instant");
    }

    @Test
    void aCommandMayNotHoldNull() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Values.withoutNulls(Tanks.Order.class).encode(new Tanks.Say(null)))
                .withMessageContaining("Say[text=null]");
    }

    @Test
    void falseCountsAndEndlessNestingAreRefused() {
        byte[] deep = new byte[100_000];
        Arrays.fill(deep, (byte) 2);
        assertThatIOException()
                .isThrownBy(() -> Values.withoutNulls(Tree.class).decode(deep))
                .withMessageContaining("nested");
        assertThatIOException().isThrownBy(() -> Values.of(long[].class).decode(new byte[] {-2, -1, -1, -1, 7}));
    }

    @Test
    void corruptBytesDecodeOrThrowIOException() {
        Values<Everything> values = Values.of(Everything.class);
        byte[] good = values.encode(everything(1, new Tanks.Steer(1), null));
        SplittableRandom random = new SplittableRandom(1);
        int refused = 0;
        for (int i = 0; i < 2_000; i++) {
            byte[] bad = good.clone();
            bad[random.nextInt(bad.length)] = (byte) random.nextInt();
            try {
                Checksum.of(values.decode(bad));
            } catch (IOException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(100, 1_900);
    }
}
