package dev.tickwire.lockstep.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class FixedTest {
    private static final BigDecimal TWO_PI = new BigDecimal("6.28318530717958647692528676655900576839433879875021");
    private static final BigInteger ONE = BigInteger.valueOf(Fixed.ONE);

    /** The edges, and numbers of every size. */
    private static long[] samples(int count) {
        SplittableRandom random = new SplittableRandom(1);
        LongStream edges = LongStream.of(0, 1, Fixed.ONE, Fixed.PI, (1L << 47) - 1, 1L << 47, Fixed.MAX)
                .flatMap(edge -> LongStream.of(edge, -edge));
        return LongStream.concat(edges, LongStream.generate(() -> random.nextLong() >> random.nextInt(64)))
                .limit(count)
                .toArray();
    }

    private static long saturated(BigInteger exact) {
        return exact.min(BigInteger.valueOf(Fixed.MAX))
                .max(BigInteger.valueOf(Fixed.MIN))
                .longValueExact();
    }

    @Test
    void productsAndQuotientsAreExactOrSaturated() {
        long[] samples = samples(150);
        for (long a : samples) {
            for (long b : samples) {
                BigInteger x = BigInteger.valueOf(a);
                BigInteger y = BigInteger.valueOf(b);
                assertThat(Fixed.mul(a, b)).isEqualTo(saturated(x.multiply(y).divide(ONE)));
                if (b != 0) {
                    assertThat(Fixed.div(a, b))
                            .isEqualTo(saturated(x.multiply(ONE).divide(y)));
                }
            }
        }
    }

    @Test
    void squareRootsAreExact() {
        for (long sample : samples(5_000)) {
            long root = Fixed.abs(sample) >> 24;
            for (long value : new long[] {Fixed.abs(sample), Fixed.mul(root, root)}) {
                assertThat(Fixed.sqrt(value))
                        .isEqualTo(
                                BigInteger.valueOf(value).multiply(ONE).sqrt().longValueExact());
            }
        }
    }

    @Test
    void sineAndCosineAreWithinOneStepForAnyAngle() {
        LongStream.concat(
                        LongStream.of(samples(3_000)),
                        LongStream.range(0, 5_000).map(i -> i * 83))
                .forEach(angle -> {
                    double reduced = new BigDecimal(angle)
                            .divide(new BigDecimal(ONE), MathContext.UNLIMITED)
                            .remainder(TWO_PI)
                            .doubleValue();
                    assertThat((double) Fixed.sin(angle)).isCloseTo(StrictMath.sin(reduced) * Fixed.ONE, within(0.51));
                    assertThat((double) Fixed.cos(angle)).isCloseTo(StrictMath.cos(reduced) * Fixed.ONE, within(0.51));
                });
    }

    @Test
    void atan2IsWithinOneStepInEveryQuadrant() {
        long[] samples = samples(150);
        for (long y : samples) {
            for (long x : samples) {
                assertThat((double) Fixed.atan2(y, x))
                        .isCloseTo(StrictMath.atan2((double) y, (double) x) * Fixed.ONE, within(0.51));
            }
        }
    }

    @Test
    void wholeDegreesSurviveTheRoundTrip() {
        for (int degrees = -179; degrees < 180; degrees++) {
            long radians = Fixed.toRadians(Fixed.of(degrees));
            long measured = Fixed.atan2(Fixed.sin(radians), Fixed.cos(radians));
            assertThat(Fixed.round(Fixed.toDegrees(measured))).isEqualTo(degrees);
        }
    }

    @Test
    void conversionsRoundAndSaturateAsDocumented() {
        assertThat(Fixed.floor(Fixed.ratio(-3, 2))).isEqualTo(-2);
        assertThat(Fixed.round(Fixed.ratio(-3, 2))).isEqualTo(-2);
        assertThat(Fixed.round(Fixed.ratio(149, 100))).isEqualTo(1);
        assertThat(Fixed.round(Fixed.MAX)).isEqualTo(Integer.MAX_VALUE);
        assertThat(Fixed.abs(Long.MIN_VALUE)).isEqualTo(Fixed.MAX);
        assertThat(Fixed.toFloat(Fixed.HALF)).isEqualTo(0.5f);
    }

    @Test
    void undefinedResultsThrow() {
        assertThatThrownBy(() -> Fixed.div(Fixed.ONE, 0)).isInstanceOf(ArithmeticException.class);
        assertThatThrownBy(() -> Fixed.sqrt(-Fixed.ONE)).hasMessageContaining("-1.0");
    }
}
