package dev.tickwire.examples.tank.client;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.examples.common.panels.ReconnectPanel;
import dev.tickwire.examples.common.panels.TipPanel;
import dev.tickwire.examples.tank.VirtualServer;
import dev.tickwire.examples.tank.protocol.TankProtocol;
import dev.tickwire.examples.tank.rules.TankMap;
import dev.tickwire.examples.tank.rules.TankSpec;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.sync.Vec;
import dev.tickwire.net.testkit.Conditioner;
import dev.tickwire.net.testkit.LinkModel;
import dev.tickwire.net.testkit.TestNetwork;
import dev.tickwire.server.jdbc.Database;
import dev.tickwire.ui.BasePanel;
import dev.tickwire.ui.Control;
import dev.tickwire.ui.PanelManager;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The panels and the battle against a real server, in virtual time and with no display. */
class ClientTest {
    private static final Content CONTENT = new Content(
            TankSpec.standard(),
            List.of(
                    new Content.Skin("Blue", "0000ff", "ffffff", "0000ff"),
                    new Content.Skin("Red", "ff0000", "ffffff", "ff0000")),
            name -> ClientTest.MAP);

    /** Open ground on which the first two tanks face each other, the second a little to the left, with a hill behind. */
    private static final TankMap MAP = new TankMap(
            "range",
            400,
            List.of(new TankMap.Hill(0, -80, 35, 25)),
            List.of(),
            Stream.of(-1, 1)
                    .map(end -> IntStream.range(0, 3)
                            .mapToObj(slot -> new TankMap.Birth(10 * end + 30 * slot, 40 * end, 90 + 90 * end))
                            .toList())
                    .toList());

    @TempDir
    Path data;

    private final TestNetwork network = TestNetwork.seeded(1);
    private VirtualServer server;

    @BeforeEach
    void serve() {
        server = new VirtualServer(network, Database.builder(data), MAP);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void eachRefusalSaysWhyAndTheNameIsRemembered() {
        Player first = new Player().press("login").dismiss("Type your name");
        first.press("register").type("name", "坦克手").type("password", "a").type("again", "b");
        first.press("register").dismiss("passwords differ").type("again", "a").press("register");
        assertThat(first.top().isBusy()).isTrue();
        assertThat(first.top().find("name").isEnabled()).isFalse();
        first.await(RoomListPanel.class).awaitText("0 won, 0 lost");

        Player second = new Player();
        assertThat(second.top().find("name").text()).isEqualTo("坦克手");
        second.press("register").type("name", "坦克手").type("password", "b").type("again", "b");
        second.press("register").dismiss("taken").panels.back();
        second.type("password", "b").press("login").dismiss("wrong");
        second.type("password", "a").press("login").await(RoomListPanel.class);
        first.dismiss("Disconnected").await(LoginPanel.class);
        first.type("password", "a")
                .press("login")
                .await(RoomListPanel.class)
                .press("logout")
                .await(LoginPanel.class);
    }

    @Test
    void aServerThatCannotBeReachedGivesOneTipAndKeepsWhatWasTyped() {
        Player ann = new Player().type("name", "Ann").type("password", "a");
        ann.link.setOffline(true);
        ann.press("login").dismiss("Cannot connect");
        network.advance(ofSeconds(1));
        assertThat(ann.top().find("name").text()).isEqualTo("Ann");
        assertThat(ann.top().find("login").isReachable()).isTrue();
    }

    @Test
    void theNotepadIsSavedAndWarnsBeforeDiscarding() {
        Player ann = new Player().register("Ann").press("notepad").awaitText("new text");
        ann.type("text", "你好\nworld").press("save").await(RoomListPanel.class);
        ann.press("notepad")
                .awaitText("你好\nworld")
                .type("text", "oops")
                .press("close")
                .awaitText("Not saved");
        ann.press("close").press("notepad").awaitText("你好\nworld");
    }

    @Test
    void quickMatchLeadsALonePlayerIntoABattle() {
        Player ann = new Player().register("Ann").press("quick");
        assertThat(ann.top().find("quick").text()).isEqualTo("Searching...");
        network.await(() -> ann.game.field().isPresent(), ofSeconds(5));
        assertThat(ann.field().others()).hasSize(5);
    }

    @Test
    void aRoomShowsItsCampsAndOnlyTheOwnerStarts() {
        Player ann = new Player().register("Ann").press("create").await(RoomPanel.class);
        Player bo = new Player()
                .register("Bo")
                .awaitText("Open rooms: 1")
                .press("join")
                .dismiss("Choose a room");
        bo.top().find("rooms").setSelected(0);
        bo.press("join").awaitText("Waiting for the owner").awaitText("Ann");
        assertThat(bo.top().find("start").press()).isFalse();
        bo.press("changeCamp");
        network.advance(ofSeconds(1));
        ann.press("start").dismiss("Each camp needs a tank").press("addBot").awaitText("Bot Anvil");
        ann.press("Bot Anvil");
        network.await(() -> !bo.text().contains("Bot Anvil"));
        ann.panels.back();
        ann.await(RoomListPanel.class);
        network.await(() -> bo.text().contains("Start against bots"));
        bo.press("start").awaitText("Blue 3").awaitText("Red 3");
    }

    @Test
    void autoAimYieldsToTheMouseAndWinsADuel() {
        Player ann = new Player();
        Player bo = duel(ann);
        network.await(() -> ann.field().aim().locked() != null);
        ann.input = new Display.Input(0, 0, -0.01, 0, false);
        network.advance(ofMillis(100));
        assertThat(ann.field().aim().locked()).isNull();

        ann.input = Display.Input.NONE;
        network.advance(ofSeconds(2));
        assertThat(ann.field().aim().impact().target().id()).isEqualTo("Bo");
        ann.input = new Display.Input(0, 0, 0, 0, true);
        bo.awaitText("65 hp").awaitText("destroyed").awaitText("Defeat");
        ann.awaitText("Victory").awaitText("1 kill, 100 damage");
        assertThat(bo.blasts).filteredOn(Display.Blast.HIT::equals).hasSize(3);
        assertThat(bo.blasts).containsOnlyOnce(Display.Blast.KILL);
        ann.press("Back to the room").await(RoomPanel.class).awaitText("1 won, 0 lost");
        assertThat(ann.game.field()).isEmpty();
        assertThat(server.refusedClaims()).isZero();
    }

    @Test
    void theBattleGoesOnAfterReconnectingWithEverySmoothing() {
        Player ann = new Player();
        Player bo = duel(ann);
        ann.input = new Display.Input(1, 0.4, 0, 0, false);
        network.advance(ofSeconds(1));
        ann.link.setOffline(true);
        ann.link.cut();
        ann.await(ReconnectPanel.class);
        network.advance(ofSeconds(5));
        ann.link.setOffline(false);
        network.await(() -> !ann.panels.isModalOpen());
        for (String smoothing : List.of("snap", "follow", "forecast", "buffered")) {
            Vec before = ann.field().own().position();
            bo.game.switchSmoothing();
            bo.awaitText("smoothing: " + smoothing);
            network.advance(ofSeconds(2));
            Vec now = ann.field().own().position();
            assertThat(now.distanceTo(before)).isGreaterThan(10);
            assertThat(bo.field().find("Ann").position().distanceTo(now))
                    .as(smoothing)
                    .isLessThan(6);
        }
        bo.panels.overlay().toggle();
        assertThat(bo.text()).contains("Ping", "Jitter", "Sent", "Received", "Frames behind");
        assertThat(server.refusedClaims()).isZero();
    }

    @Test
    void theCameraStaysAboveAHillBehindTheTank() {
        Player ann = new Player();
        duel(ann);
        ann.input = new Display.Input(-1, 0, 0, -1, false);
        for (int step = 0; step < 100; step++) {
            network.advance(ofMillis(100));
            Vec eye = ann.field().camera().eye();
            assertThat(eye.y() - MAP.heightAt(eye.x(), eye.z())).isGreaterThan(FollowCamera.CLEARANCE - 0.01);
        }
        assertThat(ann.field().own().position().z()).as("past the hill's top").isLessThan(-80);
    }

    @Test
    void leavingABattleIsALoss() {
        Player ann = new Player();
        Player bo = duel(ann);
        bo.panels.back();
        bo.press("leave").await(RoomListPanel.class).awaitText("0 won, 1 lost");
        ann.awaitText("left the battle").awaitText("Victory");
    }

    private Player duel(Player ann) {
        ann.register("Ann").press("create").await(RoomPanel.class);
        Player bo = new Player().register("Bo").awaitText("Open rooms: 1");
        bo.top().find("rooms").setSelected(0).press();
        ann.awaitText("Bo").press("start").awaitText("Red 1");
        return bo.awaitText("Red 1");
    }

    private final class Player implements Display {
        final Conditioner link = network.link(LinkModel.perfect().withRoundTrip(ofMillis(60)));
        final NetManager net =
                NetManager.builder(TankProtocol.PROTOCOL).network(link).build();
        final PanelManager panels = new PanelManager(network, Duration.ZERO);
        final GameMain game = new GameMain(net, server.address(), panels, CONTENT, this, data.resolve("name"));
        final List<Blast> blasts = new ArrayList<>();
        Input input = Input.NONE;

        Player() {
            network.every(ofMillis(20), () -> {
                net.update();
                panels.update();
            });
        }

        @Override
        public Input read(double seconds) {
            return input;
        }

        @Override
        public void show(Blast blast, Vec at) {
            blasts.add(blast);
        }

        @Override
        public Object newSights(Field field) {
            throw new AssertionError("There is no display");
        }

        BasePanel top() {
            return panels.get(BasePanel.class).orElseThrow();
        }

        Field field() {
            return game.field().orElseThrow();
        }

        Player register(String name) {
            press("register")
                    .type("name", name)
                    .type("password", "a")
                    .type("again", "a")
                    .panels
                    .confirm();
            return await(RoomListPanel.class);
        }

        Player type(String id, String text) {
            top().find(id).setText(text);
            return this;
        }

        Player press(String id) {
            network.await(() -> top().find(id).isReachable());
            assertThat(top().find(id).press()).isTrue();
            return this;
        }

        Player await(Class<? extends BasePanel> type) {
            network.await(() -> type.isInstance(top()));
            return this;
        }

        Player awaitText(String part) {
            network.await(() -> text().contains(part));
            return this;
        }

        Player dismiss(String part) {
            assertThat(await(TipPanel.class).text()).contains(part);
            return press("ok");
        }

        String text() {
            return panels.sheets().stream().map(sheet -> text(sheet.skin())).collect(Collectors.joining());
        }

        private String text(Control control) {
            return control.isVisible()
                    ? control.text() + "\n"
                            + control.children().stream().map(this::text).collect(Collectors.joining())
                    : "";
        }
    }
}
