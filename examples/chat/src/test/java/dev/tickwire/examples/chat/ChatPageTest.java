package dev.tickwire.examples.chat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tickwire.examples.chat.Chat.Say;
import dev.tickwire.net.transport.Address;
import dev.tickwire.testing.Browser;
import java.nio.file.Path;
import java.time.Duration;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChatPageTest {
    private final ConditionFactory soon = await().atMost(Duration.ofMinutes(1));

    @Test
    void thePageTalksToAJavaClientAndShowsMarkupAsText(@TempDir Path temp) throws Exception {
        try (ChatServer chat = new ChatServer("ws");
                PageServer page =
                        new PageServer(Address.parse(chat.server.addresses().get(1)), 0);
                Browser browser = new Browser(temp)) {
            ChatServer.Client java = chat.join("lobby", "<i>Ann</i>");
            browser.open(page.url());

            browser.type("#name", "小明" + Browser.ENTER);
            awaitLog(browser, "* Here: <i>Ann</i>, 小明");
            browser.type("#text", "你好 \"Ann\"" + Browser.ENTER);
            soon.untilAsserted(() -> assertThat(java.lines()).contains("<小明> 你好 \"Ann\""));

            java.net().send(new Say("<b>Hello</b> &amp; welcome"));
            awaitLog(browser, "<<i>Ann</i>> <b>Hello</b> &amp; welcome");
            assertThat(browser.count("#log b, #log i")).isZero();
            browser.type("#text", " " + Browser.ENTER);
            awaitLog(browser, "! A message is one line");
            browser.screenshot("page");

            browser.click("#leave");
            soon.untilAsserted(() -> assertThat(java.lines()).contains("* 小明 left"));
            chat.server.close();
            awaitLog(browser, "! There is no connection");
        }
    }

    private void awaitLog(Browser browser, String text) {
        soon.untilAsserted(() -> assertThat(browser.text("#log")).contains(text));
    }
}
