package dev.tickwire.bench;

import dev.tickwire.bench.common.Scene;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Puts Tickwire and its peers through the same trial, in turn, round after round. A machine's speed drifts, so only
 * figures of one round are compared.
 *
 * @param peers those that can do this scene's work
 */
record Contest(Measure measure, Scene scene, List<Peer> peers, Procedure procedure) implements Workload {
    interface Procedure {
        Sample run(Trial trial) throws IOException, InterruptedException;
    }

    @Override
    public String name() {
        return measure.workload();
    }

    @Override
    public List<Result> run(Settings settings) throws InterruptedException {
        Launcher launcher = new Launcher(settings.tickwireFlags());
        System.err.printf("%s: %s%s%n", name(), measure.setUp(), launcher.pins() ? "" : " (not pinned to cores)");
        List<Peer> rivals = peers.stream().filter(settings.peers()::contains).toList();
        Map<Peer, List<Sample>> samples = new EnumMap<>(Peer.class);
        List<Peer> order = new ArrayList<>(List.of(Peer.TICKWIRE));
        for (Peer peer : rivals) {
            try {
                launcher.prepare(peer);
                order.add(peer);
            } catch (IOException e) {
                System.err.println("Skipping " + peer + ": " + e.getMessage());
                samples.put(peer, List.of(Sample.none(Status.SKIPPED, e)));
            }
        }
        for (int round = 1; round <= settings.rounds(); round++) {
            for (Peer peer : order) {
                Sample sample = sample(launcher, peer, settings);
                samples.computeIfAbsent(peer, first -> new ArrayList<>()).add(sample);
                System.err.printf(
                        "  round %d: %s%n", round, Table.row(peer.toString(), Result.Side.of(List.of(sample))));
            }
            Collections.rotate(order, 1);
        }
        List<Sample> ours = samples.getOrDefault(Peer.TICKWIRE, List.of());
        return rivals.isEmpty()
                ? List.of(Result.alone(measure, ours))
                : rivals.stream()
                        .map(peer -> Result.of(measure, peer.toString(), ours, samples.getOrDefault(peer, List.of())))
                        .toList();
    }

    private Sample sample(Launcher launcher, Peer peer, Settings settings) throws InterruptedException {
        try (Child server = launcher.server(peer, scene);
                Child generator = launcher.generator(peer, scene, server.answer())) {
            Sample sample = procedure.run(new Trial(peer, scene, settings, server, generator));
            // The server goes first, or its profile would end with thousands of broken connections.
            generator.mute();
            server.close();
            return sample;
        } catch (IOException e) {
            return Sample.none(Status.FAILED, e);
        }
    }
}
