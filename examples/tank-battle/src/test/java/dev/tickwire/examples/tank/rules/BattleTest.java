package dev.tickwire.examples.tank.rules;

import static dev.tickwire.examples.tank.rules.Battle.Verdict.ACCEPTED;
import static dev.tickwire.examples.tank.rules.Battle.Verdict.IMPOSSIBLE;
import static dev.tickwire.examples.tank.rules.Battle.Verdict.TOO_LATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Vec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ada faces Bob across open ground, Cy across a rock, and Di across a hill. */
class BattleTest {
    private static final TankSpec SPEC = TankSpec.standard();
    private static final TankMap RANGE = new TankMap(
            "range",
            400,
            List.of(new TankMap.Hill(-50, 0, 30, 12)),
            List.of(new TankMap.Obstacle(TankMap.Obstacle.Kind.ROCK, 20, 0, 5, 8)),
            List.of(
                    List.of(birth(0, 0), birth(0, -150), birth(0, -170)),
                    List.of(birth(0, 100), birth(100, 0), birth(-100, 0))));

    private long now;
    private Battle battle;
    private Fighter ada;
    private Fighter bob;

    private static TankMap.Birth birth(double x, double z) {
        return new TankMap.Birth(x, z, 0);
    }

    @BeforeEach
    void begin() {
        begin(RANGE);
    }

    private void begin(TankMap map) {
        Map<String, Integer> camps = new LinkedHashMap<>(Map.of("ada", 1));
        List.of("bob", "cy", "di").forEach(id -> camps.put(id, 2));
        battle = new Battle(map, SPEC, camps, () -> now);
        ada = battle.find("ada");
        bob = battle.find("bob");
    }

    private void pass(double seconds) {
        now += (long) (seconds * 1e9);
    }

    private Battle.Verdict move(Fighter tank, Vec to) {
        Pose before = tank.pose();
        Battle.Verdict verdict = battle.move(tank, Pose.of(to, 0, 0, 0, 0, 0));
        assertThat(tank.pose().position()).isEqualTo(verdict == ACCEPTED ? to : before.position());
        return verdict;
    }

    private Battle.Verdict step(Fighter tank, double x, double z) {
        return move(tank, tank.pose().position().plus(new Vec(x, 0, z)));
    }

    private Battle.Verdict fireAt(Fighter shooter, Fighter target) {
        Vec gun = Geometry.raised(shooter.pose().position(), Tank.GUN_HEIGHT);
        Vec line = target.asTarget().centre().minus(gun);
        return battle.fire(shooter, Pose.of(gun, Geometry.pitch(line), Geometry.heading(line), 0));
    }

    private Battle.Verdict hit(Fighter shooter, Fighter target) {
        int before = target.hp();
        Battle.Verdict verdict = battle.hit(shooter, target, target.asTarget().centre());
        assertThat(target.hp()).isEqualTo(verdict == ACCEPTED ? before - 35 : before);
        return verdict;
    }

    private void kill(Fighter shooter, Fighter target) {
        for (int i = 0; i < 3; i++) {
            pass(0.5);
            fireAt(shooter, target);
            assertThat(hit(shooter, target)).isEqualTo(ACCEPTED);
        }
    }

    @Test
    void restingDoesNotEarnALongerJump() {
        step(ada, 0, 0);
        pass(60);
        assertThat(step(ada, 0, 46)).isEqualTo(IMPOSSIBLE);
        assertThat(step(ada, 0, 44)).isEqualTo(ACCEPTED);
    }

    @Test
    void drivingTooFastRunsOutOfBudget() {
        for (int i = 0; i < 100; i++) {
            pass(0.05);
            step(ada, 0, 2 * SPEC.topSpeed() * 0.05);
        }
        assertThat(ada.pose().position().z()).isLessThanOrEqualTo(1.25 * SPEC.topSpeed() * (5 + 2));
    }

    @Test
    void aTankCannotFlyLeaveTheFieldOrPassARock() {
        step(ada, 0, 0);
        assertThat(move(ada, new Vec(0, 5, 0))).isEqualTo(IMPOSSIBLE);
        assertThat(move(ada, new Vec(0, -5, 0))).isEqualTo(IMPOSSIBLE);
        assertThat(step(ada, 20, 0)).isEqualTo(IMPOSSIBLE);
        assertThat(step(ada, 32, 0)).isEqualTo(IMPOSSIBLE);
        for (int i = 0; i < 20; i++) {
            pass(1);
            step(bob, 0, 15);
        }
        assertThat(bob.pose().position().z()).isEqualTo(190);
    }

    @Test
    void aTankThatDroveOnThroughALongStallIsBelievedAgain() {
        begin(TankMap.named("classic-print"));
        Vec at = ada.pose().position();
        move(ada, at);
        pass(6);
        List<Battle.Verdict> verdicts = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            pass(i < 60 ? 0 : 0.1);
            at = at.plus(new Vec(0, 0, 2));
            verdicts.add(move(ada, at));
        }
        assertThat(verdicts).contains(IMPOSSIBLE);
        assertThat(verdicts.subList(100, 200)).containsOnly(ACCEPTED);
    }

    @ParameterizedTest
    @ValueSource(doubles = {10, 37, 60, 74, 300})
    void aPositionLeftOverFromTheLastBattleCostsNothing(double distance) {
        begin(TankMap.named("classic-print"));
        Vec birth = ada.pose().position();
        step(ada, distance, 0);
        assertThat(move(ada, birth)).isEqualTo(ACCEPTED);
    }

    @Test
    void shotsKeepToTheCooldown() {
        pass(10);
        assertThat(fireAt(ada, bob)).isEqualTo(ACCEPTED);
        assertThat(fireAt(ada, bob)).isEqualTo(IMPOSSIBLE);
        int accepted = 0;
        for (int i = 0; i < 100; i++) {
            pass(0.1);
            accepted += fireAt(ada, bob) == ACCEPTED ? 1 : 0;
        }
        assertThat(accepted).isBetween(20, 21);
    }

    @Test
    void shotsThatAStallBunchedAreBelieved() {
        step(ada, 0, 0);
        pass(1.5);
        step(ada, 0, 1);
        assertThat(IntStream.range(0, 5).mapToObj(i -> fireAt(ada, bob)))
                .containsExactly(ACCEPTED, ACCEPTED, ACCEPTED, ACCEPTED, IMPOSSIBLE);
    }

    @Test
    void aShellStartsAtItsTank() {
        assertThat(battle.fire(ada, Pose.of(new Vec(0, 3, 90), 0, 0, 0))).isEqualTo(IMPOSSIBLE);
        assertThat(hit(ada, bob)).isEqualTo(IMPOSSIBLE);
    }

    @Test
    void aHitSpendsOneOfTheShootersOwnShells() {
        assertThat(hit(ada, bob)).isEqualTo(IMPOSSIBLE);
        fireAt(ada, bob);
        assertThat(hit(battle.find("cy"), bob)).isEqualTo(IMPOSSIBLE);
        assertThat(hit(ada, ada)).isEqualTo(IMPOSSIBLE);
        assertThat(battle.hit(ada, bob, new Vec(Double.NaN, 0, 0))).isEqualTo(IMPOSSIBLE);
        assertThat(hit(ada, bob)).isEqualTo(ACCEPTED);
        assertThat(hit(ada, bob)).isEqualTo(IMPOSSIBLE);
    }

    @ParameterizedTest
    @CsvSource({"0, 10", "0, 180", "-20, 0"})
    void aShellThatFliesWideHitsNothing(double pitch, double heading) {
        battle.fire(ada, Pose.of(new Vec(0, 3.5, 0), pitch, heading, 0));
        assertThat(hit(ada, bob)).isEqualTo(IMPOSSIBLE);
    }

    /** The flight takes 0.625 s. */
    @ParameterizedTest
    @CsvSource({"2.6, ACCEPTED", "2.65, IMPOSSIBLE"})
    void aHitMayBeTwoSecondsOverdue(double seconds, Battle.Verdict verdict) {
        fireAt(ada, bob);
        pass(seconds);
        assertThat(hit(ada, bob)).isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource({"17.9, ACCEPTED", "18.1, IMPOSSIBLE"})
    void aMuzzleMayBeEighteenUnitsOff(double off, Battle.Verdict verdict) {
        assertThat(battle.fire(ada, Pose.of(new Vec(0, Tank.GUN_HEIGHT, off), 0, 0, 0)))
                .isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource({"9.9, ACCEPTED", "10.1, IMPOSSIBLE"})
    void aShellMayPassTenUnitsFromItsTarget(double off, Battle.Verdict verdict) {
        battle.fire(ada, Pose.of(new Vec(-off, 2.5, 0), 0, 0, 0));
        assertThat(hit(ada, bob)).isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource({"0.1, ACCEPTED", "0.08, IMPOSSIBLE"})
    void aShotMayComeEarlyByTheJitter(double seconds, Battle.Verdict verdict) {
        fireAt(ada, bob);
        pass(seconds);
        assertThat(fireAt(ada, bob)).isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource({"0.9, ACCEPTED", "1.1, IMPOSSIBLE"})
    void aTargetCanBeHitWhereItWasInTheLastSecond(double secondsAgo, Battle.Verdict verdict) {
        fireAt(ada, bob);
        step(bob, 20, 0);
        pass(secondsAgo);
        assertThat(hit(ada, bob)).isEqualTo(verdict);
    }

    @ParameterizedTest
    @ValueSource(strings = {"cy", "di"})
    void rocksAndHillsGiveCover(String id) {
        assertThat(fireAt(ada, battle.find(id))).isEqualTo(ACCEPTED);
        assertThat(hit(ada, battle.find(id))).isEqualTo(IMPOSSIBLE);
    }

    @Test
    void aMuzzleCannotReachThroughARock() {
        step(ada, 10, 0);
        battle.fire(ada, Pose.of(new Vec(26, 3.5, 0), 0, 90, 0));
        assertThat(hit(ada, battle.find("cy"))).isEqualTo(IMPOSSIBLE);
    }

    @Test
    void theDeadDoNothingButTheirShellsFlyOn() {
        fireAt(bob, ada);
        kill(ada, bob);
        assertThat(bob.hp()).isEqualTo(-5);
        assertThat(List.of(step(bob, 1, 0), fireAt(bob, ada), hit(ada, bob))).containsOnly(TOO_LATE);
        assertThat(hit(bob, ada)).isEqualTo(ACCEPTED);
        assertThat(hit(bob, ada)).as("the shell fired when dead").isEqualTo(TOO_LATE);
        assertThat(battle.winner()).isZero();
    }

    @Test
    void theLastCampAliveWins() {
        kill(bob, ada);
        assertThat(battle.winner()).isEqualTo(2);
    }

    @Test
    void atTheTimeLimitTheHealthierCampWins() {
        battle.leave("cy");
        battle.leave("di");
        fireAt(ada, bob);
        hit(ada, bob);
        pass(SPEC.timeLimitSeconds() - 1);
        assertThat(battle.winner()).isZero();
        pass(1);
        assertThat(battle.winner()).isEqualTo(1);
    }

    @Test
    void howeverATankIsDrivenTheRefereeAgrees() {
        TankMap map = TankMap.named("highlands");
        begin(map);
        Tank tank = new Tank(map, SPEC, ada.pose());
        SplittableRandom random = new SplittableRandom(1);
        double steepest = 0;
        for (int leg = 0; leg < 200; leg++) {
            Vec goal =
                    map.obstacles().get(random.nextInt(map.obstacles().size())).centre();
            double throttle = leg % 7 == 0 ? -1 : 1;
            for (int frame = 0; frame < 100; frame++) {
                pass(0.05);
                double turn = Pose.turn(tank.heading(), Geometry.heading(goal.minus(tank.position())));
                tank.drive(throttle, turn, 0.05, List.of(bob.pose().position()));
                assertThat(battle.move(ada, tank.pose())).isEqualTo(ACCEPTED);
                steepest = Math.max(steepest, Math.abs(Pose.turn(0, tank.pose().angle(Tank.PITCH))));
            }
        }
        assertThat(steepest).isBetween(15.0, 45.0);
    }

    @Test
    void aClimbSlowsTheHullAndLiftsItsNose() {
        Tank tank = new Tank(RANGE, SPEC, Pose.of(Vec.ZERO, 0, -90, 0, 0, 0));
        while (tank.position().x() > -35) {
            tank.drive(1, 0, 0.02, List.of());
        }
        assertThat(tank.speed()).isLessThan(0.6 * SPEC.topSpeed());
        assertThat(Pose.turn(0, tank.pose().angle(Tank.PITCH))).isLessThan(-20);
    }
}
