package dev.tickwire.bench.snake;

import dev.tickwire.bench.Measure;
import dev.tickwire.bench.Result;
import dev.tickwire.bench.Sample;
import dev.tickwire.bench.Workload;
import dev.tickwire.examples.snake.rules.Settings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** {@code ./play bench snake}. No peer has these features, so the figures stand alone. */
public final class SnakeWorkload implements Workload {
    /** A tenth of the most snakes and food that an arena may have. */
    private static final Settings RICH = new Settings(1920, 960, 10, 500, 0);

    private static final String LOSSY = "5% loss, 100 ms round trip, no prediction; modelled, in virtual time";

    @Override
    public String name() {
        return "snake";
    }

    @Override
    public List<Result> run(dev.tickwire.bench.Settings settings) {
        int rounds = settings.rounds();
        Stepping usual = new Stepping(Settings.DEFAULT, 20);
        // Warms the JIT compiler.
        usual.nanosPerFrame();
        usual.nanosPerRollback();
        Rejoining rejoining = new Rejoining(Duration.ofHours(1));
        List<Result> results = new ArrayList<>(List.of(
                result(
                        new Measure(
                                name(), "speed", "times real time", true, "default arena; step, snapshot, checksum"),
                        each(rounds, round -> Settings.TICK.toNanos() / usual.nanosPerFrame())),
                cost(
                        "rollback",
                        "ms, 99th percentile",
                        "default arena; restore and 10 steps",
                        each(rounds, round -> usual.nanosPerRollback() / 1e6)),
                tenfold(Settings.DEFAULT, rounds),
                tenfold(RICH, rounds),
                cost(
                        "rejoin",
                        "ms, slowest of 16",
                        "an hour-old match; 100 ms round trip in virtual time, plus real computing time",
                        each(rounds, round -> rejoining.slowestMillis()))));
        for (String scheme : List.of("quic", "tcp")) {
            List<Stalls> seen = each(rounds, round -> Stalls.over(scheme, round, Duration.ofMinutes(10)));
            results.add(cost(scheme + " stalls", "a minute", LOSSY, map(seen, Stalls::perMinute)));
            results.add(cost(scheme + " longest stall", "ms", LOSSY, map(seen, Stalls::longestMillis)));
            results.add(cost(scheme + " delay", "ms behind the server", LOSSY, map(seen, Stalls::delayMillis)));
        }
        return results;
    }

    private Result tenfold(Settings arena, int rounds) {
        Stepping small = new Stepping(arena, 20);
        Stepping large = new Stepping(Stepping.scaled(arena, 10), 2);
        return cost(
                "tenfold from " + arena.snakes(),
                "times the cost of a frame",
                "ten times %d snakes and %d pieces, at equal density".formatted(arena.snakes(), arena.food()),
                each(rounds, round -> large.nanosPerFrame() / small.nanosPerFrame()));
    }

    private Result cost(String variant, String unit, String setUp, List<Double> rounds) {
        return result(new Measure(name(), variant, unit, false, setUp), rounds);
    }

    private static Result result(Measure measure, List<Double> rounds) {
        return Result.alone(measure, rounds.stream().map(Sample::of).toList());
    }

    private static <T> List<T> each(int rounds, IntFunction<T> round) {
        return IntStream.range(0, rounds).mapToObj(round).toList();
    }

    private static List<Double> map(List<Stalls> rounds, Function<Stalls, Double> figure) {
        return rounds.stream().map(figure).toList();
    }
}
