package dev.tickwire.lockstep;

import dev.tickwire.lockstep.internal.Wire;
import dev.tickwire.lockstep.replay.internal.Coding;
import java.io.IOException;
import java.util.Optional;

/**
 * How a match ended.
 *
 * @param frame its last frame
 * @param result what the simulation passed to {@code Frame.finish}; empty if nobody's word could be taken for it
 * @param disputed whether the players at some point disagreed with no majority, so that the result cannot be trusted
 */
public record Outcome(long frame, Optional<Object> result, boolean disputed) {
    static Outcome of(Wire.End end, Coding<?, ?> coding) {
        try {
            Optional<Object> result =
                    end.hasResult() ? Optional.of(coding.decodeResult(end.getResult())) : Optional.empty();
            return new Outcome(end.getFrame(), result, end.getDisputed());
        } catch (IOException e) {
            return new Outcome(end.getFrame(), Optional.empty(), true);
        }
    }

    /** The result, as the type given to {@code Rules.result}. */
    public <R> Optional<R> result(Class<R> type) {
        return result.map(type::cast);
    }
}
