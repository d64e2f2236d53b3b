package dev.tickwire.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Gives rivals their turns, round after round. A machine's speed drifts, so only figures of one round are compared. */
public final class Rounds {

    /** One rival's turn. */
    public interface Turn<T> {
        Sample take(T rival) throws InterruptedException;
    }

    private Rounds() {}

    /** The first beside each of the others, or alone if there are none. */
    public static <T> List<Result> compare(
            Measure measure, List<T> rivals, Function<T, String> name, int rounds, Turn<T> turn)
            throws InterruptedException {
        Map<T, List<Sample>> samples = new HashMap<>();
        List<T> order = new ArrayList<>(rivals);
        for (int round = 1; round <= rounds; round++) {
            for (T rival : order) {
                Sample sample = turn.take(rival);
                samples.computeIfAbsent(rival, first -> new ArrayList<>()).add(sample);
                System.err.printf(
                        "  round %d: %s%n", round, Table.row(name.apply(rival), Result.Side.of(List.of(sample))));
            }
            Collections.rotate(order, 1);
        }
        String base = name.apply(rivals.get(0));
        List<Sample> ours = samples.getOrDefault(rivals.get(0), List.of());
        return rivals.size() == 1
                ? List.of(Result.alone(measure, ours))
                : rivals.stream()
                        .skip(1)
                        .map(rival -> Result.of(
                                measure, base, name.apply(rival), ours, samples.getOrDefault(rival, List.of())))
                        .toList();
    }
}
