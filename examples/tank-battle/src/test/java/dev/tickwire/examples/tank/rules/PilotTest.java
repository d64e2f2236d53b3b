package dev.tickwire.examples.tank.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Vec;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PilotTest {
    private static final TankMap MAP = TankMap.named("highlands");
    private static final TankSpec SPEC = TankSpec.standard();

    private long now;

    private record Claims(Battle battle, Fighter tank) implements Pilot.Orders {
        @Override
        public void move(Pose pose) {
            battle.move(tank, pose);
        }

        @Override
        public void fire(Pose muzzle) {
            battle.fire(tank, muzzle);
        }

        @Override
        public void hit(String targetId, Vec impact) {
            battle.hit(tank, battle.find(targetId), impact);
        }
    }

    private double secondsOfBattle(int seed) {
        now = 0;
        Map<String, Integer> camps = new LinkedHashMap<>();
        IntStream.range(0, 6).forEach(i -> camps.put("bot " + i, 1 + i % 2));
        Battle battle = new Battle(MAP, SPEC, camps, () -> now);
        Map<Fighter, Pilot> pilots = new LinkedHashMap<>();
        for (Fighter bot : battle.fighters()) {
            pilots.put(
                    bot,
                    new Pilot(
                            MAP,
                            SPEC,
                            bot.camp(),
                            bot.pose(),
                            Pilot.Skill.GENTLE,
                            10L * seed + pilots.size(),
                            new Claims(battle, bot)));
        }
        while (battle.winner() == 0) {
            now += Pilot.STEP.toNanos();
            pilots.forEach((bot, pilot) -> pilot.step(bot.isAlive(), battle.targetsOf(bot)));
        }
        return now / 1e9;
    }

    @Test
    void gentleBotsLeaveAPersonTimeAndStillEndTheBattle() {
        double[] seconds = IntStream.range(0, 5)
                .mapToDouble(seed -> secondsOfBattle(seed))
                .sorted()
                .toArray();
        assertThat(seconds[2]).as("the median").isGreaterThan(20);
        assertThat(seconds[4]).as("the longest").isLessThan(120);
    }
}
