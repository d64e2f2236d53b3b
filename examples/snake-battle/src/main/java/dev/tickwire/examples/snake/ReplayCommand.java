package dev.tickwire.examples.snake;

import dev.tickwire.examples.common.NoDisplayException;
import dev.tickwire.examples.snake.rules.FrameText;
import dev.tickwire.examples.snake.rules.Order;
import dev.tickwire.examples.snake.rules.SnakeWorld;
import dev.tickwire.examples.snake.screen.SnakeScreen;
import dev.tickwire.lockstep.replay.Replay;
import dev.tickwire.lockstep.replay.Verdict;
import dev.tickwire.lockstep.sim.Checksum;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "replay", description = "Plays a recorded match in a window.")
final class ReplayCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "Written by --record, or by a server with --replays.")
    Path file = Path.of("");

    @Option(names = "--verify", description = "Runs it again instead, and prints the last frame's checksum.")
    boolean verify;

    @Option(names = "--text", description = "Prints its frames instead, one a line.")
    boolean text;

    /** Picocli replaces it. */
    @Spec
    CommandSpec spec = CommandSpec.create();

    @Override
    public Integer call() throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        Replay<Order, SnakeWorld> replay = Replay.read(file, SnakeWorld.RULES);
        if (replay.isCutOff()) {
            err.println("play: The replay is cut off. It plays to its last whole frame, " + replay.lastFrame() + ".");
        }
        if (text) {
            replay.frames().forEach(frame -> out.println(FrameText.print(frame)));
        }
        if (verify) {
            Verdict verdict = replay.verify();
            if (verdict.fault().isPresent()) {
                err.println("play: " + verdict.fault().get());
                return ExitCode.SOFTWARE;
            }
            out.println("frame " + verdict.frame() + " checksum " + Checksum.hex(verdict.checksum()));
        }
        if (!text && !verify) {
            NoDisplayException.check();
            SnakeScreen.watch(replay);
        }
        return ExitCode.OK;
    }
}
