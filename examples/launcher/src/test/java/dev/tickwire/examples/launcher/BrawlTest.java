package dev.tickwire.examples.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.testing.Desktop;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BrawlTest {
    @Test
    void botsPlayAMatchOverACutLink() {
        Run run =
                Run.play("brawl", "match", "--players", "3", "--seconds", "2", "--lag", "50", "--cuts", "1", "--json");

        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.json().getAsJsonArray("scores")).hasSize(3);
    }

    @Test
    void aPlayerEntersTheFieldAndLeavesIt(@TempDir Path temp) throws IOException {
        try (Desktop desktop = Desktop.start(temp, Main.class, "brawl", "--bots", "0")) {
            desktop.awaitText("Your name").type("Ann").key("Return");
            desktop.awaitText("Health 100").awaitText("1 on the field, 1 in sight");
            desktop.key("Escape").awaitText("Your name");
        }
    }
}
