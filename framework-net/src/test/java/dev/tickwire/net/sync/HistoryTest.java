package dev.tickwire.net.sync;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.Random;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private static final long MS = 1_000_000;

    private final History path = new History(Duration.ofSeconds(1), 0, Pose.of(Vec.ZERO, 350));

    /** Ten units a second along x, turning 20 degrees each step. */
    private void driveUntil(int millis) {
        for (int time = 100; time <= millis; time += 100) {
            path.add(time * MS, Pose.of(new Vec(time / 100.0, 0), 350 + time / 5.0));
        }
    }

    private double missAt(double x, int nowMillis) {
        return path.nearest(new Vec(x, -50), new Vec(x, 50), nowMillis * MS).distance();
    }

    @Test
    void blendsBetweenRecordsTheShortWayRound() {
        driveUntil(100);
        assertThat(path.at(75 * MS, 100 * MS)).isEqualTo(Pose.of(new Vec(0.75, 0), 5));
    }

    @Test
    void aClaimedTimeIsHeldWithinTheSpan() {
        driveUntil(3000);
        assertThat(path.at(Long.MIN_VALUE, 3050 * MS).position().x()).isEqualTo(20.5);
        assertThat(path.at(Long.MAX_VALUE, 3050 * MS).position().x()).isEqualTo(30);
    }

    @Test
    void aLineHitsOnlyThePathOfTheLastSecond() {
        driveUntil(3000);
        assertThat(missAt(24.5, 3000)).isCloseTo(0, within(1e-9));
        assertThat(missAt(15, 3000)).isCloseTo(5, within(1e-9));
        assertThat(missAt(24.5, 9000)).isCloseTo(5.5, within(1e-9));
        assertThat(missAt(30, 9000)).isCloseTo(0, within(1e-9));
    }

    @Test
    void movesThatArriveInABunchAllCount() {
        path.add(500 * MS, Pose.of(new Vec(9, 0), 0));
        path.add(500 * MS, Pose.of(new Vec(1, 0), 0));
        assertThat(missAt(8, 600)).isCloseTo(0, within(1e-9));
        assertThat(path.at(500 * MS, 600 * MS)).isEqualTo(path.latest());
    }

    @Test
    void nothingIsHitOnTheWayToARespawn() {
        path.restart(100 * MS, Pose.of(new Vec(100, 0), 0));
        assertThat(missAt(50, 200)).isEqualTo(50);
    }

    @Test
    void badNumbersAndTimesAreRefused() {
        assertThatThrownBy(() -> Pose.of(new Vec(Double.NaN, 0))).hasMessageContaining("finite");
        assertThatThrownBy(() -> path.add(-1, path.latest())).hasMessageContaining("before the last");
        assertThatThrownBy(() -> path.add(1, Pose.of(Vec.ZERO))).hasMessageContaining("number of angles");
    }

    @Test
    void noPairOfPointsIsNearerThanTheApproach() {
        Random random = new Random(1);
        for (int round = 0; round < 500; round++) {
            // A small grid, so that parallel segments and single points come up.
            Vec[] ends = new Vec[4];
            for (int i = 0; i < 4; i++) {
                ends[i] = new Vec(random.nextInt(4), random.nextInt(3), random.nextInt(2));
            }
            double sampled = Double.MAX_VALUE;
            for (int i = 0; i <= 20; i++) {
                for (int j = 0; j <= 20; j++) {
                    Vec onLine = ends[0].toward(ends[1], i / 20.0);
                    sampled = Math.min(sampled, onLine.distanceTo(ends[2].toward(ends[3], j / 20.0)));
                }
            }
            assertThat(Approach.between(ends[0], ends[1], ends[2], ends[3]).distance())
                    .isBetween(sampled - 0.2, sampled + 1e-9);
        }
    }
}
