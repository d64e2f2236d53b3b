package dev.tickwire.examples.chat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.examples.common.panels.NetStatus;
import dev.tickwire.examples.common.panels.ReconnectPanel;
import dev.tickwire.examples.common.panels.TipPanel;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.testkit.Conditioner;
import dev.tickwire.net.testkit.LinkModel;
import dev.tickwire.net.testkit.TestNetwork;
import dev.tickwire.ui.BasePanel;
import dev.tickwire.ui.PanelManager;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The window's logic, with no display and in virtual time. */
class ChatPanelsTest {
    private final TestNetwork network = TestNetwork.seeded(1);
    private final Conditioner link = network.link(LinkModel.perfect().withRoundTrip(Duration.ofMillis(100)));
    private final NetManager net =
            NetManager.builder(Chat.PROTOCOL).network(link).build();
    private final PanelManager panels = new PanelManager(network, Duration.ZERO);
    private NetServer server;
    private EnterPanel enter;

    @BeforeEach
    void start() {
        server = NetServer.builder(Chat.PROTOCOL)
                .network(network.host())
                .install(builder -> new ChatHost().install(builder, Path.of("unused")))
                .start();
        network.every(Duration.ofMillis(16), () -> {
            net.update();
            panels.update();
        });
        NetStatus.show(net, panels, () -> panels.close(RoomPanel.class));
        enter = panels.open(new EnterPanel(net, server.address()));
        enter.find("name").setText("Ann");
    }

    private <P extends BasePanel> P awaitPanel(Class<P> type) {
        network.await(() -> panels.isOpen(type));
        return panels.get(type).orElseThrow();
    }

    private RoomPanel join() {
        assertThat(panels.confirm()).isTrue();
        return awaitPanel(RoomPanel.class);
    }

    @Test
    void aRefusalSaysWhyAndTheFormWorksAgain() {
        enter.find("room").setText("");
        panels.confirm();
        assertThat(enter.isBusy()).isTrue();
        assertThat(awaitPanel(TipPanel.class).text()).contains("A room's name");

        panels.back();
        enter.find("room").setText("attic");
        join();
    }

    @Test
    void whatIsSaidAsTheLinkDropsArrivesOnceAfterReconnecting() {
        RoomPanel room = join();
        room.find("input").setText("still here");
        panels.confirm();
        link.setOffline(true);
        awaitPanel(ReconnectPanel.class);
        link.setOffline(false);
        network.advance(Duration.ofSeconds(10));

        assertThat(panels.isOpen(ReconnectPanel.class)).isFalse();
        assertThat(room.find("log").text()).isEqualTo("* Here: Ann\n<Ann> still here");
    }

    @Test
    void givingUpGoesBackToTheFormAtOnce() {
        RoomPanel room = join();
        link.setOffline(true);
        awaitPanel(ReconnectPanel.class).find("giveUp").press();
        network.advance(Duration.ofMillis(200));

        assertThat(room.isOpen()).isFalse();
        assertThat(panels.isModalOpen()).isFalse();
    }

    @Test
    void aKickSaysWhyAndThePlayerCanComeBack() {
        RoomPanel room = join();
        server.sessions().get(0).kick("Bedtime");

        assertThat(awaitPanel(TipPanel.class).text()).contains("Bedtime");
        assertThat(room.isOpen()).isFalse();
        panels.back();
        join();
    }

    @Test
    void aServerThatIsDownGivesOneTip() {
        link.setOffline(true);
        panels.confirm();

        assertThat(awaitPanel(TipPanel.class).text()).startsWith("Cannot");
        panels.back();
        network.advance(Duration.ofSeconds(1));
        assertThat(panels.isModalOpen()).isFalse();
    }

    @Test
    void theLogKeepsTheLast500Lines() {
        RoomPanel room = join();
        IntStream.rangeClosed(1, 501).forEach(line -> net.send(new Chat.Say("line " + line)));
        network.await(() -> room.find("log").text().endsWith("line 501"));

        assertThat(room.find("log").text().lines()).hasSize(500).startsWith("<Ann> line 2");
    }
}
