package dev.tickwire.bench;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Results as text. */
final class Table {
    private static final String ROW = "%-14s %9s %9s %8s %8s %7s %9s %5s  %-15s";

    private Table() {}

    static String of(List<Result> results) {
        StringBuilder text = new StringBuilder();
        String title = "";
        for (Result result : results) {
            if (!result.title().equals(title)) {
                title = result.title();
                text.append("\n%s: %s\n%s\n".formatted(title, result.unit(), result.setUp()));
                text.append(
                        ROW.formatted("", "figure", "a second", "p50 ms", "p99 ms", "server%", "clients%", "JIT%", ""));
                text.append(" ratio (lowest to highest round)\n");
                text.append(row(result.base(), result.tickwire()).stripTrailing())
                        .append('\n');
            }
            if (!result.other().rounds().isEmpty()) {
                text.append((row(result.peer(), result.other()) + " " + ratio(result)).stripTrailing());
                text.append('\n');
            }
        }
        return text.toString();
    }

    /** The medians of a server's rounds. */
    static String row(String name, Result.Side side) {
        String problems = side.rounds().stream()
                .map(Sample::problem)
                .filter(Objects::nonNull)
                .distinct()
                .map(problem -> ": " + problem)
                .collect(Collectors.joining());
        return ROW.formatted(
                name,
                number("%.4g", side.value()),
                number("%.0f", median(side, reading -> reading.tally().perSecond())),
                number("%.2f", median(side, reading -> reading.tally().p50Millis())),
                number("%.2f", median(side, reading -> reading.tally().p99Millis())),
                number("%.0f", median(side, reading -> 100 * reading.serverCpu())),
                number("%.0f", median(side, reading -> 100 * reading.generatorCpu())),
                number("%.1f", median(side, reading -> 100 * reading.compiling())),
                side.status() + problems);
    }

    private static String ratio(Result result) {
        List<Double> ratios = result.ratios();
        String spread = ratios.size() < 2
                ? ""
                : String.format(Locale.ROOT, " (%.2f to %.2f)", Collections.min(ratios), Collections.max(ratios));
        return number("%.2fx", result.ratio()) + spread;
    }

    private static @Nullable Double median(Result.Side side, ToDoubleFunction<Reading> figure) {
        return Result.median(side.rounds().stream()
                .map(Sample::reading)
                .filter(Objects::nonNull)
                .map(figure::applyAsDouble));
    }

    private static String number(String format, @Nullable Double value) {
        return value == null ? "-" : String.format(Locale.ROOT, value >= 1000 ? "%.0f" : format, value);
    }
}
