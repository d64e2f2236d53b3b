package dev.tickwire.bench;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one server scored in one round.
 *
 * @param value in the workload's unit; null if there is none to trust
 * @param problem why there is none
 */
public record Sample(
        Status status,
        @Nullable Double value,
        @Nullable Reading reading,
        @Nullable String problem) {

    public static Sample of(double value) {
        return new Sample(Status.OK, value, null, null);
    }

    public static Sample of(double value, Reading reading) {
        Status status = reading.status();
        if (status != Status.FAILED && reading.tally().delivered() > 0) {
            return new Sample(status, value, reading, null);
        }
        String problem = "%d delivered, %d missing".formatted(reading.tally().delivered(), reading.missing());
        return new Sample(Status.FAILED, null, reading, problem);
    }

    public static Sample none(Status status, Throwable cause) {
        return new Sample(status, null, null, Objects.requireNonNullElse(cause.getMessage(), cause.toString()));
    }
}
