package dev.tickwire.examples.common.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.testing.Desktop;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameWindowTest {
    @Test
    void aPlayerUsesThePanelsWithKeysAndMouseAtTwoSizes(@TempDir Path temp) throws IOException {
        try (Desktop desktop = Desktop.start(temp, "1920x1080", Showroom.class)) {
            desktop.awaitText("Log in")
                    .resize(1280, 720)
                    .click("Name")
                    .type("ann")
                    .key("Tab")
                    .type("pw")
                    .awaitText("**");
            desktop.key("F3").awaitText("42 ms").screenshot("menu");

            desktop.key("F3").key("Return").awaitText("Hello, ann").screenshot("tip");
            desktop.click("Rooms").type("x").key("Escape").awaitText("Your password is pw");
            desktop.click("OK").awaitNoText("Your password");
            assertThat(desktop.texts()).contains("ann", "**", "Custom").doesNotContain("Room list");

            desktop.click("Rooms").click("房间 2").awaitNoText("Log in").screenshot("list");
            desktop.key("Down").key("Return").awaitText("Won in room 3").screenshot("result");

            desktop.key("Escape").awaitNoText("Won").resize(1700, 1000);
            desktop.click("Drop").awaitText("40%").screenshot("reconnect-large");
            desktop.click("Give up").awaitNoText("40%").key("Escape").awaitText("ann");
            assertThat(desktop.program().err()).doesNotContain("Exception");
        }
    }
}
