package dev.tickwire.bench.features;

import dev.tickwire.bench.Workload;
import dev.tickwire.bench.features.Siblings.Cost;
import dev.tickwire.bench.features.Siblings.Way;
import dev.tickwire.lockstep.CmdModule;
import dev.tickwire.lockstep.Lockstep;
import dev.tickwire.lockstep.LockstepOptions;
import dev.tickwire.lockstep.LockstepRoom;
import dev.tickwire.lockstep.replay.Replay;
import dev.tickwire.lockstep.replay.ReplayException;
import dev.tickwire.lockstep.replay.Verdict;
import dev.tickwire.lockstep.sim.Frame;
import dev.tickwire.lockstep.sim.Rules;
import dev.tickwire.lockstep.sim.Simulation;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.testkit.TestNetwork;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lockstep frames played live, caught up with, and verified from a replay: in virtual time, with next to no game. */
final class Frames {

    private static final int PLAYERS = 4;
    private static final Duration TICK = Duration.ofMillis(60);
    private static final int MINUTE = 1000;
    private static final Rules<Move, Rules.NoSettings, Sum> RULES =
            Rules.of("sum", Move.class, Total.class, start -> new Sum());

    /** A command. */
    public record Move(int by) {}

    /** The state. */
    public record Total(long value) {}

    private Frames() {}

    static Stream<Workload> workloads() {
        return Stream.of(Siblings.of(
                "frames",
                "lockstep",
                Cost.ofBothEnds("frame that a client runs"),
                "4 players, each with a command in every frame; no snapshots, so a joiner runs every frame",
                List.of(
                        new Way("live", Live::new),
                        new Way("join at 10 s", () -> new CatchUp(MINUTE / 6)),
                        new Way("join at 10 min", () -> new CatchUp(10 * MINUTE)),
                        new Way("replay, 1 min", () -> new Verify(MINUTE)),
                        new Way("replay, 1 h", () -> new Verify(60 * MINUTE)))));
    }

    private static final class Sum implements Simulation<Move, Total> {

        long total;
        long steps;

        @Override
        public void step(Frame<Move> frame) {
            frame.commands().forEach(move -> total = 31 * total + move.value().by());
            steps++;
        }

        @Override
        public Total snapshot() {
            return new Total(total);
        }

        @Override
        public void restore(Total state) {
            total = state.value();
        }
    }

    private static final class Table extends LockstepRoom {
        Table() {
            super(RULES, PLAYERS, LockstepOptions.defaults().tick(TICK).snapshotEvery(16 * MINUTE));
            rules().spectators(1);
        }
    }

    private static class Live implements Job {

        final TestNetwork network = TestNetwork.seeded(1);
        final Table table = new Table();
        final List<CmdModule<Move, Sum>> players = new ArrayList<>();
        private final NetServer server = NetServer.builder(Lockstep.PROTOCOL)
                .network(network.host())
                .room("sum", () -> table)
                .start();

        Live() {
            for (int i = 0; i < PLAYERS; i++) {
                NetManager net = connect();
                CmdModule<Move, Sum> cmd = CmdModule.attach(net, RULES);
                players.add(cmd);
                network.await(net.join("sum"));
                network.every(TICK, () -> {
                    cmd.update();
                    // In a long pause they would pile up until the room kicked the player.
                    if (!table.isPaused()) {
                        cmd.submit(new Move((int) cmd.frame()));
                    }
                });
            }
            network.await(() -> players.stream().allMatch(CmdModule::hasStarted));
        }

        final NetManager connect() {
            NetManager net = NetManager.builder(Lockstep.PROTOCOL)
                    .network(network.host())
                    .executor(Runnable::run)
                    .build();
            net.connect(server.address());
            return net;
        }

        final long play(int frames) {
            long before = players.get(0).frame();
            network.advance(TICK.multipliedBy(frames));
            return PLAYERS * (players.get(0).frame() - before);
        }

        @Override
        public long run() throws IOException {
            return play(MINUTE);
        }

        @Override
        public void close() {
            server.close();
        }
    }

    private static final class CatchUp extends Live {

        CatchUp(int frames) {
            play(frames);
            table.execute(() -> table.pause(true));
        }

        @Override
        public long run() {
            try (NetManager net = connect()) {
                CmdModule<Move, Sum> cmd = CmdModule.attach(net, RULES);
                net.join(Join.byId(table.id()).asSpectator());
                network.await(() -> {
                    cmd.update();
                    return cmd.hasStarted() && cmd.frame() == table.frame();
                });
                return cmd.confirmed().steps;
            }
        }
    }

    private static final class Verify extends Live {

        private final Path file = Files.createTempFile("tickwire-", ".replay");

        Verify(int frames) throws IOException {
            file.toFile().deleteOnExit();
            players.get(0).record(file);
            play(frames);
        }

        @Override
        public long run() throws ReplayException {
            Verdict verdict = Replay.read(file, RULES).verify();
            verdict.fault().ifPresent(fault -> {
                throw new IllegalStateException(fault);
            });
            return verdict.frame();
        }
    }
}
