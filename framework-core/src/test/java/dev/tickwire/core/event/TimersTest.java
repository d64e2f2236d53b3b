package dev.tickwire.core.event;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TimersTest {
    private final Timers timers = new Timers();
    private final List<Integer> ran = new ArrayList<>();

    @Test
    void runsWhatASortedListWouldUnderRandomMovesAndCancels() {
        SplittableRandom random = new SplittableRandom(1);
        List<Timers.Timer> all = IntStream.range(0, 100)
                .mapToObj(i -> timers.timer(() -> ran.add(i)))
                .toList();
        Map<Integer, Long> rank = new HashMap<>();
        for (int now = 0; now < 20_000; now++) {
            int chosen = random.nextInt(all.size());
            if (random.nextInt(4) == 0) {
                all.get(chosen).cancel();
                rank.remove(chosen);
            } else {
                long deadline = now + random.nextLong(200);
                all.get(chosen).setAt(deadline);
                // Timers with one deadline run in the order they were set.
                rank.put(chosen, deadline * 100_000 + now);
            }
            long end = (now + 1) * 100_000L;
            List<Integer> due = rank.keySet().stream()
                    .filter(timer -> rank.get(timer) < end)
                    .sorted(Comparator.comparing(rank::get))
                    .toList();
            ran.clear();

            timers.runDue(now);

            assertThat(ran).isEqualTo(due);
            due.forEach(rank::remove);
        }
    }

    @Test
    void aTimerSetByATimerWaitsForTheNextCall() {
        Timers.Timer second = timers.timer(() -> ran.add(2));
        timers.timer(() -> second.setAt(0)).setAt(0);

        timers.runDue(5);
        assertThat(ran).isEmpty();
        timers.runDue(5);
        assertThat(ran).containsExactly(2);
    }
}
