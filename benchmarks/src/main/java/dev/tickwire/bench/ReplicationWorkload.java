package dev.tickwire.bench;

import dev.tickwire.bench.common.Scene;
import java.util.ArrayList;
import java.util.List;

/** A world that the server owns: its CPU and bytes beside Colyseus's, and what ten times the world costs. */
final class ReplicationWorkload implements Workload {
    private static final String NAME = "replication";
    private static final int PLAYERS = 500;
    private static final String WORLD = "500 moving players, each seeing about 50, at 20 Hz";

    private static final Measure CPU = new Measure(NAME, "CPU", "us of CPU per update", false, WORLD);
    private static final Measure BYTES = new Measure(NAME, "bytes", "bytes per update", false, WORLD);
    private static final Measure GROWTH =
            new Measure(NAME, "ten times the world", "times the CPU", false, "5,000 against 500, as dense, at 8 Hz");

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<Result> run(Settings settings) throws InterruptedException {
        // A round at a time, so that the two sizes are measured minutes apart at most.
        Settings once =
                new Settings(settings.peers(), 1, settings.timing(), settings.scale(), settings.tickwireFlags());
        List<Sample> ours = new ArrayList<>();
        List<Sample> theirs = new ArrayList<>();
        List<Sample> growth = new ArrayList<>();
        String peer = "";
        for (int round = 0; round < settings.rounds(); round++) {
            Result beside = new Contest(CPU, Scene.CROWD, List.of(Peer.COLYSEUS), Workloads.cpuWith(PLAYERS))
                    .run(once)
                    .get(0);
            peer = beside.peer();
            ours.addAll(beside.tickwire().rounds());
            theirs.addAll(beside.other().rounds());
            growth.add(growth(slowCrowd(PLAYERS, once), slowCrowd(10 * PLAYERS, once)));
        }
        return List.of(
                Result.of(CPU, peer, ours, theirs),
                Result.of(BYTES, peer, bytes(ours), bytes(theirs)),
                Result.alone(GROWTH, growth));
    }

    private static Sample slowCrowd(int players, Settings once) throws InterruptedException {
        Measure measure = new Measure(NAME, "", CPU.unit(), false, players + " players at 8 Hz");
        Contest alone = new Contest(measure, Scene.SLOW_CROWD, List.of(), Workloads.cpuWith(players));
        return alone.run(once).get(0).tickwire().rounds().get(0);
    }

    /** From the cost of an update, so that a server that falls behind gains nothing by it. */
    private static Sample growth(Sample small, Sample large) {
        if (small.value() == null || large.value() == null) {
            return small.value() == null ? small : large;
        }
        return new Sample(large.status(), 10 * large.value() / small.value(), large.reading(), null);
    }

    private static List<Sample> bytes(List<Sample> samples) {
        return samples.stream()
                .map(sample -> sample.reading() == null
                        ? sample
                        : Sample.of(
                                (double) sample.reading().tally().bytes()
                                        / sample.reading().tally().delivered(),
                                sample.reading()))
                .toList();
    }
}
