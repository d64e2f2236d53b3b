package dev.tickwire.examples.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.testing.Desktop;
import dev.tickwire.testing.JavaProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SnakeWindowTest {
    @Test
    void twoWindowsPlayOneMatch(@TempDir Path temp) throws IOException {
        String replay = temp.resolve("match.replay").toString();
        String serve = "snake server --listen tcp://localhost:0 --frames 150 --snakes 2 --height 480";
        try (JavaProcess server = JavaProcess.start(temp, Main.class, serve.split(" "))) {
            String address = server.awaitLine("listening ");
            try (Desktop ann = Desktop.start(temp, Main.class, "snake", "join", address, "--record", replay);
                    Desktop bo = Desktop.start(temp, Main.class, "snake", "join", address, "--name", "Bo")) {
                ann.awaitText("Timed match").type("Ann");
                bo.awaitText("Timed match");
                ann.key("Return").awaitText("1 of 2 players");
                bo.click("Timed match");

                ann.awaitText("Ann (you)").xdotool("keydown", "w", "keydown", "space");
                ann.awaitText("You ran into").xdotool("keyup", "w", "keyup", "space");

                List<String> standings = standings(ann);
                assertThat(standings).contains("Ann", "Bo").isEqualTo(standings(bo));
                ann.screenshot("snake-result");
                ann.click("Replay").awaitText("/ 0:09").screenshot("snake-replay");
                assertThat(ann.program().err() + bo.program().err() + server.err())
                        .doesNotContain("Exception", "ERROR");
                assertThat(Run.play("snake", "replay", replay, "--text").out())
                        .as("Ann's keys, as the server framed them")
                        .contains("0:90!");
            }
        }
    }

    /** The result's table, without the headline and the buttons. */
    private static List<String> standings(Desktop desktop) {
        List<String> texts = desktop.awaitText("Play again").awaitNoText("Ping").texts();
        return texts.subList(1, texts.indexOf("Play again"));
    }
}
