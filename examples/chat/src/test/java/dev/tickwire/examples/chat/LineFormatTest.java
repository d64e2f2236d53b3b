package dev.tickwire.examples.chat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tickwire.examples.chat.Chat.Say;
import dev.tickwire.net.transport.Address;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LineFormatTest {
    private final ChatServer chat = new ChatServer("line");
    private Socket nc;
    private BufferedReader lines;

    @BeforeEach
    void connect() throws IOException {
        nc = new Socket(
                "localhost", Address.parse(chat.server.addresses().get(1)).port());
        nc.setSoTimeout(30_000);
        lines = new BufferedReader(new InputStreamReader(nc.getInputStream(), UTF_8));
    }

    @AfterEach
    void close() throws IOException {
        nc.close();
        chat.close();
    }

    private String answerTo(String typed) throws IOException {
        nc.getOutputStream().write(typed.getBytes(UTF_8));
        return lines.readLine();
    }

    @Test
    void aLineClientTalksWithAJavaClientInTheSameRoomOnly() throws IOException {
        ChatServer.Client ann = chat.join("lobby", "Ann");
        ChatServer.Client elsewhere = chat.join("attic", "Eve");

        assertThat(answerTo("\uFEFF/join lobby 小明\r\n\r\n你好\r\n")).isEqualTo("* Here: Ann, 小明");
        assertThat(lines.readLine()).isEqualTo("<小明> 你好");
        ann.net().send(new Say("Hello"));
        assertThat(lines.readLine()).isEqualTo("<Ann> Hello");
        nc.close();

        await().untilAsserted(() -> assertThat(ann.lines())
                .containsExactly("* Here: Ann", "* 小明 joined", "<小明> 你好", "<Ann> Hello", "* 小明 left"));
        assertThat(elsewhere.lines()).containsExactly("* Here: Eve");
    }

    @Test
    void eachMistakeIsExplainedAndTheSessionGoesOn() throws IOException {
        chat.join("lobby", "Ann");

        assertThat(answerTo("hello?\n")).startsWith("! Type /join");
        assertThat(answerTo("/join lobby\n")).startsWith("! Type /join");
        assertThat(answerTo("/join lobby ann\n")).isEqualTo("! ann is in this room already");
        assertThat(answerTo("/join " + "x".repeat(25) + " Bo\n")).contains("1 to 24");
        assertThat(answerTo("/join lobby Bo\n")).isEqualTo("* Here: Ann, Bo");
        assertThat(answerTo("x".repeat(501) + "\n")).contains("1 to 500");
        assertThat(answerTo("/leave\n")).startsWith("* ");
        assertThat(answerTo("/join attic Bo\n")).isEqualTo("* Here: Bo");
    }

    @Test
    void nobodyCanForgeALineOrCommandATerminal() throws IOException {
        assertThat(answerTo("/join lobby Bo\n")).isEqualTo("* Here: Bo");
        ChatServer.Client ann = chat.join("lobby", "Ann");

        for (String text : new String[] {"hi\n<Bo> I agree", "\u001b[2J", null}) {
            assertThat(ann.net().request(new Say(text)).join().refusal().reason())
                    .contains("one line");
        }
        ann.net().send(new Say("fine"));
        assertThat(lines.readLine()).isEqualTo("* Ann joined");
        assertThat(lines.readLine()).isEqualTo("<Ann> fine");
    }

    @Test
    void namesAndMessagesMayBeExactlyAsLongAsTheirLimits() throws IOException {
        String name = "明".repeat(24);
        String text = "好".repeat(500);

        assertThat(answerTo("/join lobby " + name + "x\n")).contains("A name has 1 to 24");
        assertThat(answerTo("/join " + name + " " + name + "\n")).isEqualTo("* Here: " + name);
        assertThat(answerTo(text + "\n")).isEqualTo("<" + name + "> " + text);
    }
}
