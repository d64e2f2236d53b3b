package dev.tickwire.examples.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tickwire.examples.tank.protocol.MsgSyncTank;
import dev.tickwire.examples.tank.protocol.TankProtocol;
import dev.tickwire.examples.tank.rules.TankMap;
import dev.tickwire.examples.tank.rules.TankSpec;
import dev.tickwire.examples.tank.server.TankServer;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.sync.Pose;
import dev.tickwire.server.account.Accounts;
import dev.tickwire.server.jdbc.Database;
import dev.tickwire.testing.Desktop;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TankWindowTest {
    @TempDir
    Path temp;

    private final List<Object> heardByBo = new CopyOnWriteArrayList<>();

    /** Bo has no window: he stands still, and hears what Ann's keys and mouse do. */
    @Test
    void aPlayerRegistersAndWinsABattle() throws IOException {
        try (NetServer server = NetServer.builder(TankProtocol.PROTOCOL)
                        .listen("tcp://localhost:0")
                        .install(new TankServer(
                                Database.open(temp), Accounts.builder(), closeQuarters(), TankSpec.standard()))
                        .start();
                NetManager bo = NetManager.builder(TankProtocol.PROTOCOL)
                        .executor(Runnable::run)
                        .build();
                Desktop ann = Desktop.start(temp, Main.class, "tank", "join", server.address())) {
            bo.addMsgListener(Object.class, heardByBo::add);
            bo.connect(server.address());
            bo.register("Bo", "pw");
            bo.login("Bo", "pw");

            ann.click("New account").awaitText("Choose a name").type("Ann\tsecret\tsecret");
            ann.click("Register").awaitText("0 won, 0 lost").key("Escape");
            ann.awaitText("Log in")
                    .type("secret")
                    .awaitText("Ann\nPassword\n******")
                    .key("Return");
            ann.click("Create a room").awaitText("Blue camp");
            bo.join(Join.byId(1));
            ann.awaitText("Owner").awaitNoText("against bots").click("Start").awaitText("100 hp");

            ann.xdotool("keydown", "w");
            awaitSync(sync -> sync.getZ() > -114);
            ann.xdotool("keyup", "w", "mousemove_relative", "100", "0");
            awaitSync(sync -> Pose.turn(0, sync.getTurretY()) < -5);
            ann.key("F2").awaitText("smoothing: snap");
            // Auto-aim brings the gun back to Bo.
            ann.xdotool("mousedown", "1").awaitText("Victory").xdotool("mouseup", "1");
            ann.awaitText("1 kill, 100 damage").screenshot("tank-result");
            ann.click("Back to the room").awaitText("1 won, 0 lost");
            // Our log's level, and not the JVM's own WARNING about native libraries.
            assertThat(ann.program().err()).doesNotContain("Exception").doesNotContainPattern("\\bWARN\\b");
        }
    }

    private void awaitSync(Predicate<MsgSyncTank> wanted) {
        await().atMost(Duration.ofMinutes(1))
                .until(() -> heardByBo.stream().anyMatch(it -> it instanceof MsgSyncTank sync && wanted.test(sync)));
    }

    /** The usual map, with the second camp born in sight of the first. */
    private static TankMap closeQuarters() {
        TankMap map = TankMap.named("highlands");
        List<TankMap.Birth> near = Collections.nCopies(TankMap.CAMP_SIZE, new TankMap.Birth(0, -45, 180));
        return new TankMap(
                map.name(),
                map.size(),
                map.hills(),
                map.obstacles(),
                List.of(map.camps().get(0), near));
    }
}
