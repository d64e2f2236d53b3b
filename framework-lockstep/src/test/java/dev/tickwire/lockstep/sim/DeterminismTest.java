package dev.tickwire.lockstep.sim;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import de.thetaphi.forbiddenapis.Checker;
import de.thetaphi.forbiddenapis.ForbiddenApiException;
import de.thetaphi.forbiddenapis.Logger;
import dev.tickwire.lockstep.game.Tanks;
import dev.tickwire.lockstep.math.Fixed;
import dev.tickwire.lockstep.math.GameRandom;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class DeterminismTest {
    record Tally(List<Integer> counts) {}

    /** Correct, until a subclass spoils it. */
    static class Counter implements Simulation<Integer, Tally> {
        List<Integer> counts = new ArrayList<>(List.of(0));

        @Override
        public void step(Frame<Integer> frame) {
            frame.commands().forEach(command -> counts.set(0, counts.get(0) + worth(command.value())));
        }

        int worth(int command) {
            return command;
        }

        @Override
        public Tally snapshot() {
            return new Tally(new ArrayList<>(counts));
        }

        @Override
        public void restore(Tally state) {
            counts = new ArrayList<>(state.counts());
        }
    }

    private static void check(Supplier<Counter> factory) {
        Determinism.check(
                Rules.of("count", Integer.class, Tally.class, start -> factory.get()),
                200,
                random -> 1 + random.nextInt(9));
    }

    @Test
    void correctSimulationsPass() {
        assertThatCode(() -> {
                    check(Counter::new);
                    Determinism.check(Tanks.RECORDS, 1_000, Tanks::randomOrder);
                    Determinism.check(Tanks.PROTOBUF, 1_000, Tanks::randomOrder);
                })
                .doesNotThrowAnyException();
    }

    @Test
    void stateMissingFromTheSnapshotIsFound() {
        assertThatThrownBy(() -> check(() -> new Counter() {
                    int combo;

                    @Override
                    int worth(int command) {
                        return ++combo % 50 == 0 ? 100 : command;
                    }
                }))
                .hasMessageContainingAll("At frame", "misses something", "counts[0] is");
    }

    @Test
    void stateSharedBetweenInstancesIsFound() {
        AtomicInteger ids = new AtomicInteger();
        assertThatThrownBy(() -> check(() -> new Counter() {
                    @Override
                    int worth(int command) {
                        return ids.incrementAndGet();
                    }
                }))
                .hasMessageContaining("two plain runs differ");
    }

    @Test
    void aSnapshotThatSharesItsListIsFound() {
        assertThatThrownBy(() -> check(() -> new Counter() {
                    @Override
                    public Tally snapshot() {
                        return new Tally(counts);
                    }
                }))
                .hasMessageContaining("snapshot() must copy");
    }

    @Test
    void aRestoreThatKeepsTheListIsFound() {
        assertThatThrownBy(() -> check(() -> new Counter() {
                    @Override
                    public void restore(Tally state) {
                        counts = state.counts();
                    }
                }))
                .hasMessageContaining("restore() must copy");
    }

    static class Clocked {
        long now() {
            return System.currentTimeMillis();
        }
    }

    static class Lucky {
        int roll() {
            return ThreadLocalRandom.current().nextInt();
        }
    }

    static class Ordered {
        Iterable<String> names() {
            return new LinkedHashSet<>();
        }
    }

    static class Hashed {
        Iterable<String> names() {
            return new HashSet<>();
        }
    }

    @Test
    void theSignatureFileCatchesClocksRandomnessAndHashOrder() throws Exception {
        scan(Counter.class, Ordered.class, Fixed.class, GameRandom.class);
        for (Class<?> careless : List.of(Clocked.class, Lucky.class, Hashed.class)) {
            assertThatThrownBy(() -> scan(careless))
                    .isInstanceOf(ForbiddenApiException.class)
                    .hasMessageContaining("forbidden API calls");
        }
    }

    private static void scan(Class<?>... classes) throws Exception {
        ClassLoader loader = DeterminismTest.class.getClassLoader();
        Checker checker = new Checker(
                new Silent(), loader, Checker.Option.FAIL_ON_VIOLATION, Checker.Option.FAIL_ON_UNRESOLVABLE_SIGNATURES);
        checker.parseSignaturesFile(loader.getResource("dev/tickwire/lockstep/determinism.txt"));
        for (Class<?> type : classes) {
            try (InputStream in = loader.getResourceAsStream(type.getName().replace('.', '/') + ".class")) {
                checker.streamReadClassToCheck(in, type.getName());
            }
        }
        checker.run();
    }

    private static final class Silent implements Logger {
        @Override
        public void error(String message) {}

        @Override
        public void warn(String message) {}

        @Override
        public void info(String message) {}

        @Override
        public void debug(String message) {}
    }
}
