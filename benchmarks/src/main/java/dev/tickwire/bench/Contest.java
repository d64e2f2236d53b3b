package dev.tickwire.bench;

import dev.tickwire.bench.common.Scene;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Puts Tickwire and its peers through the same trial, in turn.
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
        List<Peer> rivals = new ArrayList<>(List.of(Peer.TICKWIRE));
        Map<Peer, Sample> skipped = new EnumMap<>(Peer.class);
        for (Peer peer : peers.stream().filter(settings.peers()::contains).toList()) {
            rivals.add(peer);
            try {
                launcher.prepare(peer);
            } catch (IOException e) {
                skipped.put(peer, Sample.none(Status.SKIPPED, e));
            }
        }
        return Rounds.compare(measure, rivals, Peer::toString, settings.rounds(), peer -> {
            Sample excuse = skipped.get(peer);
            return excuse == null ? sample(launcher, peer, settings) : excuse;
        });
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
