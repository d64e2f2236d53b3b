package dev.tickwire.bench.features;

import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.summingLong;

import dev.tickwire.bench.Measure;
import dev.tickwire.bench.Reading;
import dev.tickwire.bench.Result;
import dev.tickwire.bench.Rounds;
import dev.tickwire.bench.Sample;
import dev.tickwire.bench.Settings;
import dev.tickwire.bench.Status;
import dev.tickwire.bench.Workload;
import dev.tickwire.bench.load.Tally;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Ways of doing the same work. Each ratio is a way's cost over that of the first. */
record Siblings(Measure measure, Cost cost, List<Way> ways) implements Workload {

    /** A warm-up ends after a slice in which the JIT compilers worked for less than this share. */
    private static final double QUIET = 0.03;

    record Way(String name, Callable<Job> setUp) {}

    /** Whose processor time counts, and in what unit. */
    record Cost(String unit, ToDoubleFunction<Reading> of) {

        static Cost ofBothEnds(String work) {
            return new Cost("us of both ends' CPU per " + work, it -> micros(it.serverCpu() + it.generatorCpu(), it));
        }

        static Cost ofServer(String work) {
            return new Cost("us of the server's loops per " + work, it -> micros(it.serverCpu(), it));
        }

        private static double micros(double cores, Reading reading) {
            return cores * 1e6 / reading.tally().perSecond();
        }
    }

    static Siblings of(String workload, String variant, Cost cost, String setUp, List<Way> ways) {
        return new Siblings(new Measure(workload, variant, cost.unit(), false, setUp), cost, ways);
    }

    @Override
    public String name() {
        return measure.workload();
    }

    @Override
    public List<Result> run(Settings settings) throws InterruptedException {
        System.err.printf("%s, %s%n", name(), measure.variant());
        return Rounds.compare(measure, ways, Way::name, settings.rounds(), way -> sample(way, settings.timing()));
    }

    private Sample sample(Way way, Settings.Timing timing) {
        Duration window = timing.window().dividedBy(8);
        try (Job job = way.setUp().call()) {
            long warmUntil =
                    System.nanoTime() + timing.mostWarmUp().dividedBy(5).toNanos();
            Reading reading;
            // The first slice to come after a quiet one counts.
            boolean warm = false;
            boolean counts;
            do {
                counts = warm;
                reading = measure(job, counts ? window : window.dividedBy(3));
                warm = reading.compiling() < QUIET || System.nanoTime() > warmUntil;
            } while (!counts);
            return Sample.of(cost.of().applyAsDouble(reading), reading);
        } catch (Exception | AssertionError e) {
            return Sample.none(Status.FAILED, e);
        }
    }

    private static Reading measure(Job job, Duration window) throws Exception {
        Clocks before = Clocks.read();
        long units = 0;
        do {
            units += job.run();
        } while (System.nanoTime() - before.wall < window.toNanos());
        Clocks after = Clocks.read();
        double nanos = (double) (after.wall - before.wall);
        return new Reading(
                new Tally(nanos / 1e9, units, 0, 0, 0, 0),
                (after.server - before.server) / nanos,
                (after.others - before.others) / nanos,
                (after.compiling - before.compiling) / nanos,
                0);
    }

    /** In nanoseconds. Other threads' time leaves out the JIT compilers', and counts the collector's pauses. */
    private record Clocks(long wall, long server, long others, long compiling) {

        static Clocks read() {
            ThreadMXBean threads = ManagementFactory.getThreadMXBean();
            Map<Boolean, Long> byServer = Stream.of(threads.dumpAllThreads(false, false, 0))
                    .collect(partitioningBy(
                            thread -> thread.getThreadName().startsWith("tickwire-server"),
                            summingLong(thread -> threads.getThreadCpuTime(thread.getThreadId()))));
            long collecting = ManagementFactory.getGarbageCollectorMXBeans().stream()
                    .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                    .sum();
            return new Clocks(
                    System.nanoTime(),
                    byServer.getOrDefault(true, 0L),
                    byServer.getOrDefault(false, 0L) + collecting * 1_000_000,
                    ManagementFactory.getCompilationMXBean().getTotalCompilationTime() * 1_000_000);
        }
    }
}
