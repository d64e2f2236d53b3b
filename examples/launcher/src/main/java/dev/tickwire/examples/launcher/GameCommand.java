package dev.tickwire.examples.launcher;

import dev.tickwire.examples.common.Game;
import dev.tickwire.net.NetServer;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command for one game. It returns the exit status. */
abstract class GameCommand implements Callable<Integer> {
    final Game game;

    /** Picocli replaces it. */
    @Spec
    CommandSpec spec = CommandSpec.create();

    GameCommand(Game game) {
        this.game = game;
    }

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    final void announce(NetServer server, Serving serving) {
        serving.admin.url().ifPresent(url -> note("The admin page is at " + url));
        server.addresses().forEach(address -> out().println("listening " + address));
    }

    final void note(String line) {
        spec.commandLine().getErr().println("play: " + line);
    }
}
