package dev.tickwire.examples.snake.screen;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Keys;
import dev.tickwire.core.event.Subscription;
import dev.tickwire.examples.common.panels.ReconnectPanel;
import dev.tickwire.examples.common.panels.ResultPanel;
import dev.tickwire.examples.common.panels.TipPanel;
import dev.tickwire.examples.snake.room.SnakeRoom;
import dev.tickwire.examples.snake.rules.Order;
import dev.tickwire.examples.snake.rules.Pilot;
import dev.tickwire.examples.snake.rules.Settings;
import dev.tickwire.examples.snake.rules.Snake;
import dev.tickwire.lockstep.LockstepOptions;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.testkit.Conditioner;
import dev.tickwire.net.testkit.LinkModel;
import dev.tickwire.net.testkit.TestNetwork;
import dev.tickwire.ui.BasePanel;
import dev.tickwire.ui.Control;
import dev.tickwire.ui.PanelManager;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The window's whole flow, with no display, on a real server in virtual time. */
class ClientTest {
    private static final Duration DRAWN_FRAME = Duration.ofMillis(16);
    private static final LinkModel FAR = LinkModel.perfect().withRoundTrip(Duration.ofMillis(200));

    private final TestNetwork network = TestNetwork.seeded(3);
    private NetServer server;

    @TempDir
    Path home;

    private final class Player {
        final PanelManager panels = new PanelManager(network, Duration.ZERO);
        final Conditioner link;
        final Client client;
        final Subscription frames;
        Function<Snake, Order.Steer> handle;

        Player(String name, LinkModel model) {
            link = network.link(model);
            client = new Client(
                    NetManager.builder(SnakeRoom.PROTOCOL).network(link).build(),
                    panels,
                    new Widgets(new Brush(), new HandleController()),
                    new SeatMemory(home.resolve(name), server.address()),
                    new Client.Options(server.address(), name, true, home.resolve(name + ".replay")));
            handle = snake -> snake.isAlive() ? Pilot.steer(client.cmd.simulation(), snake) : snake.course();
            frames = network.every(DRAWN_FRAME, () -> {
                client.update(handle);
                panels.update();
            });
        }

        <P extends BasePanel> P await(Class<P> type) {
            network.await(() -> panels.isOpen(type));
            return panels.get(type).orElseThrow();
        }

        Player press(Class<? extends BasePanel> type, String id) {
            Control control = await(type).find(id);
            network.await(control::isReachable);
            assertThat(control.press()).isTrue();
            return this;
        }

        Player dropIn() {
            press(MainMenu.class, "Endless arena").await(PlayPanel.class);
            network.advance(Duration.ofSeconds(1));
            return this;
        }

        Snake snake() {
            return client.cmd.simulation().snakes().get(client.cmd.slot());
        }
    }

    private void serve(Settings settings) {
        NetServer.Builder builder = NetServer.builder(SnakeRoom.PROTOCOL).network(network.host());
        SnakeRoom.install(builder, settings, LockstepOptions.defaults().seed(5));
        server = builder.start();
    }

    @Test
    void twoPlayersAndASpectatorSeeAMatchToItsResultAndItsReplay() {
        serve(Settings.DEFAULT.lasting(300));
        Player ann = new Player("Ann", FAR).press(MainMenu.class, "Timed match");
        Player bo = new Player("Bo", FAR).press(MainMenu.class, "Timed match");
        network.advance(Duration.ofSeconds(14));
        assertThat(ann.panels.isOpen(MatchingPanel.class)).isTrue();
        bo.await(PlayPanel.class);

        Player cy = new Player("Cy", FAR).press(MainMenu.class, "Watch").press(WatchMenu.class, "watch");
        Control following = cy.await(ArenaPanel.class).find("following");
        cy.await(ArenaPanel.class).onKey(Keys.DOWN);
        network.await(() -> following.text().equals("Following Bo"));

        for (Player each : List.of(ann, bo, cy)) {
            each.await(ResultPanel.class);
            assertThat(each.client.cmd.frame()).isEqualTo(300);
            assertThat(each.client.cmd.checksum()).isEqualTo(ann.client.cmd.checksum());
            assertThat(each.client.seats.recall()).isEmpty();
        }

        ReplayPanel replay = ann.press(ResultPanel.class, "Replay").await(ReplayPanel.class);
        ann.press(ReplayPanel.class, "faster");
        network.advance(Duration.ofMillis(2_100));
        assertThat(replay.find("position").text()).isEqualTo("0:04 / 0:18");
        ann.press(ReplayPanel.class, "pause");
        replay.onKey(Keys.RIGHT);
        network.advance(Duration.ofSeconds(3));
        assertThat(replay.find("position").text()).isEqualTo("0:09 / 0:18");

        bo.press(ResultPanel.class, "Play again").press(MatchingPanel.class, "start");
        bo.await(PlayPanel.class);
        assertThat(bo.client.cmd.frame()).isLessThan(10);
    }

    @Test
    void ownSnakeTurnsOnTheNextDrawnFrameAt200Milliseconds() {
        serve(new Settings(8_000, 8_000, 2, 50, 1));
        Player ann = new Player("Ann", FAR).dropIn();
        ann.handle = Snake::course;
        network.advance(Duration.ofSeconds(3));
        // Thirteen drawn frames apart, so that the turns fall in every part of a tick.
        for (int turn = 0; turn < 30; turn++) {
            Order.Steer left = new Order.Steer((ann.snake().facing() + 25) % 360, false);
            ann.handle = snake -> left;
            network.advance(DRAWN_FRAME);
            assertThat(ann.snake().facing()).isEqualTo(left.heading());
            assertThat(ann.client.cmd.confirmed().snakes().get(0).facing()).isNotEqualTo(left.heading());
            for (int drawn = 0; drawn < 12; drawn++) {
                network.advance(DRAWN_FRAME);
                assertThat(ann.snake().facing()).as("no rollback undoes it").isEqualTo(left.heading());
            }
        }
    }

    @Test
    void aDeadPlayerIsToldWhyAndRevives() {
        serve(new Settings(1920, 960, 1, 50, 1));
        Player ann = new Player("Ann", FAR).dropIn();
        ann.handle = Snake::course;
        assertThat(ann.await(RevivePanel.class).find("cause").text()).isEqualTo("You ran into the wall");
        ann.press(RevivePanel.class, "revive");
        network.advance(Duration.ofSeconds(1));
        assertThat(ann.client.cmd.confirmed().snakes().get(0).isAlive()).isTrue();
        assertThat(ann.panels.isOpen(RevivePanel.class)).isFalse();
    }

    @Test
    void aCutShowsTheReconnectPanelUntilPlayGoesOn() {
        serve(Settings.DEFAULT);
        Player ann = new Player("Ann", FAR).dropIn();
        ann.link.cut();
        ann.await(ReconnectPanel.class);
        network.advance(Duration.ofSeconds(3));
        assertThat(ann.panels.isOpen(ReconnectPanel.class)).isFalse();
        assertThat(ann.client.cmd.framesBehind()).isLessThan(5);
        assertThat(ann.snake().isComputer()).isFalse();
    }

    @Test
    void aWindowThatFellFarBehindShowsItsProgress() {
        serve(Settings.DEFAULT);
        Player ann = new Player("Ann", FAR.withBytesPerSecond(1_500)).dropIn();
        ann.frames.cancel();
        network.advance(Duration.ofMinutes(10));
        network.every(Duration.ofMillis(100), () -> {
            ann.client.update(ann.handle);
            ann.panels.update();
        });
        Control bar = ann.await(ReconnectPanel.class).find("progress");
        assertThat(bar.isVisible()).isTrue();
        assertThat(bar.progress()).isLessThan(1);
        network.await(() -> !ann.panels.isOpen(ReconnectPanel.class));
        assertThat(ann.client.cmd.frame()).isGreaterThan(9_900);
    }

    @Test
    void aNewProcessRejoinsWithTheRememberedKey() {
        serve(Settings.DEFAULT);
        new Player("Bo", FAR).dropIn();
        Player killed = new Player("Ann", FAR).dropIn();
        killed.frames.cancel();
        network.advance(Duration.ofSeconds(20));

        Player again = new Player("Ann", FAR).press(MainMenu.class, "Rejoin your match");
        again.await(PlayPanel.class);
        network.advance(Duration.ofSeconds(1));
        assertThat(again.client.cmd.slot()).isEqualTo(1);
        assertThat(again.snake().name()).isEqualTo("Ann");
        assertThat(again.snake().isComputer()).isFalse();

        again.panels.back();
        again.press(ResultPanel.class, "Leave").await(MainMenu.class);
        assertThat(again.client.seats.recall()).isEmpty();
    }

    @Test
    void aKeyForAMatchThatIsOverIsExplainedAndForgotten() {
        serve(Settings.DEFAULT);
        new SeatMemory(home.resolve("Ann"), server.address()).remember("1-gone");
        Player ann = new Player("Ann", FAR).press(MainMenu.class, "Rejoin your match");
        assertThat(ann.await(TipPanel.class).text()).isEqualTo("That seat is no longer held");
        assertThat(ann.client.seats.recall()).isEmpty();
    }

    @Test
    void theKeysOfRunningWindowsAndOtherServersAreLeftAlone() throws IOException {
        long running = ProcessHandle.current().parent().orElseThrow().pid();
        Files.write(home.resolve(running + "-1.seat"), List.of("tcp://localhost:1", "in use"));
        Files.write(home.resolve("999999999-1.seat"), List.of("tcp://localhost:2", "orphaned"));
        assertThat(new SeatMemory(home, "tcp://localhost:1").recall()).isEmpty();
        assertThat(new SeatMemory(home, "tcp://localhost:2").recall()).contains("orphaned");
    }
}
