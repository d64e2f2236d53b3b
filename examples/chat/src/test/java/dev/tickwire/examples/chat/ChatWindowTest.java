package dev.tickwire.examples.chat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tickwire.examples.chat.Chat.Say;
import dev.tickwire.net.NetManager;
import dev.tickwire.testing.Desktop;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChatWindowTest {
    public static final class Window {
        public static void main(String[] args) {
            ChatWindow.open(NetManager.builder(Chat.PROTOCOL), args[0]);
        }
    }

    @Test
    void aPersonJoinsTalksAndLeavesWithRealKeysAndClicks(@TempDir Path temp) throws IOException {
        try (ChatServer chat = new ChatServer();
                Desktop desktop = Desktop.start(temp, Window.class, chat.server.address())) {
            ChatServer.Client ming = chat.join("lobby", "小明");
            chat.join("lobby", "Bo");

            desktop.click("Your name").type("Bo").awaitText("Bo").screenshot("enter");
            desktop.key("Return").awaitText("Bo is in this room already").screenshot("refused");
            desktop.click("OK").awaitNoText("already").key("End").type("b").click("Join");
            desktop.awaitText("Here: 小明, Bo, Bob")
                    .awaitNoText("Your name")
                    .type("Hello")
                    .key("Return");
            await().untilAsserted(() -> assertThat(ming.lines()).contains("<Bob> Hello"));

            ming.net().send(new Say("你好, <b>Bob</b>"));
            desktop.awaitText("<小明> 你好, <b>Bob</b>").screenshot("room");
            desktop.key("F3").awaitText("Ping").screenshot("overlay");
            desktop.key("Escape").awaitText("Your name");
            await().untilAsserted(() -> assertThat(ming.lines()).contains("* Bob left"));
            assertThat(desktop.program().err()).doesNotContain("Exception");
        }
    }
}
