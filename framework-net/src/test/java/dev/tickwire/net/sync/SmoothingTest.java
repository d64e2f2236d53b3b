package dev.tickwire.net.sync;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.function.DoubleFunction;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SmoothingTest {
    private static final long MS = 1_000_000;
    private static final int LAG = 80;

    private int now = 5000;

    private Smoother start(Smoothing method, Pose first) {
        return method.start(() -> now * MS, first);
    }

    /** Runs frames of 10 ms. Every 100 ms a pose of the motion arrives, {@link #LAG} late. */
    private void run(Smoother smoother, int millis, DoubleFunction<Pose> motion, IntConsumer eachFrame) {
        for (int end = now + millis; now < end; now += 10) {
            if (motion != null && now % 100 == 0) {
                smoother.add((now - LAG) * MS, motion.apply((now - LAG) / 1000.0));
            }
            smoother.pose();
            eachFrame.accept(now);
        }
    }

    private static Pose driving(double seconds) {
        return Pose.of(new Vec(10 * seconds, 0));
    }

    @ParameterizedTest
    @EnumSource
    void everyAngleOfATankCrossesZeroTheShortWay(Smoothing method) {
        DoubleFunction<Pose> rocking = seconds -> {
            double angle = 10 * Math.sin(3 * seconds);
            return Pose.of(new Vec(1, 2, 3), angle, -angle, angle + 360, angle - 720, angle / 2);
        };
        Smoother tank = start(method, rocking.apply(5));
        run(tank, 6000, rocking, time -> {
            for (int i = 0; i < 5; i++) {
                assertThat(Pose.turn(0, tank.pose().angle(i))).isBetween(-15.0, 15.0);
            }
        });
    }

    @ParameterizedTest
    @EnumSource
    void whenPosesStopItGuessesLittleAndComesToRestOnTheLast(Smoothing method) {
        Smoother smoother = start(method, driving(5));
        run(smoother, 3000, SmoothingTest::driving, time -> {});
        double last = driving((7900 - LAG) / 1000.0).position().x();
        run(
                smoother,
                3000,
                null,
                time -> assertThat(smoother.pose().position().x()).isLessThan(last + 2.51));
        assertThat(smoother.pose().position().x()).isCloseTo(last, within(1e-6));
    }

    @ParameterizedTest
    @EnumSource
    void seenNanosSaysWhatIsShown(Smoothing method) {
        Smoother smoother = start(method, driving(5));
        run(smoother, 3000, SmoothingTest::driving, time -> {});
        double slack = method == Smoothing.FOLLOW ? 0.7 : 0.01;
        run(
                smoother,
                1000,
                SmoothingTest::driving,
                time -> assertThat(smoother.pose().position().x())
                        .isCloseTo(smoother.seenNanos() / 1e8, within(slack)));
    }

    @ParameterizedTest
    @EnumSource(names = "SNAP", mode = EnumSource.Mode.EXCLUDE)
    void aStallEndsWithoutAJump(Smoothing method) {
        Smoother smoother = start(method, driving(5));
        run(smoother, 2000, SmoothingTest::driving, time -> {});
        run(smoother, 1000, null, time -> {});
        Pose before = smoother.pose();
        smoother.add((now - LAG) * MS, driving(8));
        assertThat(smoother.pose().position().distanceTo(before.position())).isLessThan(1e-9);
    }

    @ParameterizedTest
    @EnumSource
    void posesStampedInABunchOrOutOfOrderFlingNothingAway(Smoothing method) {
        Smoother smoother = start(method, driving(5));
        run(smoother, 2000, SmoothingTest::driving, time -> {});
        for (int i = 0; i < 3; i++) {
            smoother.add((now - LAG) * MS + i, driving(6.9 + i / 10.0));
        }
        smoother.add(0, driving(-100));
        run(
                smoother,
                1000,
                null,
                time -> assertThat(smoother.pose().position().x()).isBetween(65.0, 80.0));
    }

    @Test
    void theBufferIsNoDeeperThanTheLinkNeeds() {
        Smoother smoother = start(Smoothing.BUFFERED, driving(5));
        run(smoother, 10_000, SmoothingTest::driving, time -> {});
        assertThat(now - smoother.seenNanos() / MS).isBetween(LAG + 100L, LAG + 110L);
    }

    @Test
    void forecastErrsLeastAndBufferingIsSmoothest() {
        for (int roundTrip : SmoothingReport.ROUND_TRIPS) {
            SmoothingTrial trial = new SmoothingTrial(roundTrip);
            for (Smoothing other : Smoothing.values()) {
                assertThat(trial.error(Smoothing.FORECAST)).isLessThanOrEqualTo(trial.error(other));
                assertThat(trial.jerk(Smoothing.BUFFERED)).isLessThanOrEqualTo(trial.jerk(other));
            }
        }
    }
}
