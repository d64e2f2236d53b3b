package dev.tickwire.examples.launcher;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.tickwire.examples.common.Game;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;

/** A command that has run to its end inside the test's JVM. */
record Run(int status, String out, String err) {
    static Run play(String... args) {
        return with(Main.installedGames(), args);
    }

    static Run with(List<Game> games, String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.commandLine(games)
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(args);
        return new Run(status, out.toString(), err.toString());
    }

    JsonObject json() {
        return JsonParser.parseString(out).getAsJsonObject();
    }
}
