package dev.tickwire.bench;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tickwire beside one peer: an element of the JSON output.
 *
 * @param base {@code tickwire}; or, among siblings, the way of using it that the others are compared with
 * @param ratio the median of {@code ratios}, above 1 where Tickwire is better; null if no round gave both figures
 * @param ratios one for each round that did
 * @param status the worst of both sides' samples
 */
public record Result(
        String workload,
        String variant,
        String base,
        String peer,
        @Nullable Double ratio,
        List<Double> ratios,
        Status status,
        String unit,
        String setUp,
        Side tickwire,
        Side other) {

    /** One server's rounds, with their median and the worst of their statuses. */
    public record Side(@Nullable Double value, Status status, List<Sample> rounds) {
        static Side of(List<Sample> rounds) {
            return new Side(
                    median(rounds.stream().map(Sample::value)),
                    worst(rounds.stream().map(Sample::status)),
                    rounds);
        }
    }

    /** Pairs the two lists' samples round by round. */
    public static Result of(Measure measure, String peer, List<Sample> ours, List<Sample> theirs) {
        return of(measure, Peer.TICKWIRE.toString(), peer, ours, theirs);
    }

    static Result of(Measure measure, String base, String peer, List<Sample> ours, List<Sample> theirs) {
        List<Double> ratios = new ArrayList<>();
        for (int round = 0; round < Math.min(ours.size(), theirs.size()); round++) {
            Double our = ours.get(round).value();
            Double their = theirs.get(round).value();
            if (our != null && their != null && our > 0 && their > 0) {
                ratios.add(measure.higherIsBetter() ? our / their : their / our);
            }
        }
        Side tickwire = Side.of(ours);
        Side other = Side.of(theirs);
        return new Result(
                measure.workload(),
                measure.variant(),
                base,
                peer,
                median(ratios.stream()),
                ratios,
                worst(Stream.of(tickwire.status(), other.status())),
                measure.unit(),
                measure.setUp(),
                tickwire,
                other);
    }

    /** Tickwire with no peer beside it. */
    public static Result alone(Measure measure, List<Sample> ours) {
        return of(measure, "none", ours, List.of());
    }

    String title() {
        return variant.isEmpty() ? workload : workload + ", " + variant;
    }

    private static Status worst(Stream<Status> statuses) {
        return statuses.max(Comparator.naturalOrder()).orElse(Status.OK);
    }

    static @Nullable Double median(Stream<@Nullable Double> values) {
        List<Double> sorted = values.filter(Objects::nonNull).sorted().toList();
        int count = sorted.size();
        return count == 0 ? null : (sorted.get((count - 1) / 2) + sorted.get(count / 2)) / 2;
    }
}
