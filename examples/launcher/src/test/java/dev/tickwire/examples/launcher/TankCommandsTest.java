package dev.tickwire.examples.launcher;

import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tickwire.core.message.Protocol;
import dev.tickwire.examples.tank.protocol.TankProtocol;
import dev.tickwire.examples.tank.rules.TankMap;
import dev.tickwire.examples.tank.rules.TankSpec;
import dev.tickwire.examples.tank.server.TankServer;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.room.Rooms;
import dev.tickwire.server.account.Accounts;
import dev.tickwire.server.jdbc.Database;
import dev.tickwire.testing.ClassicClient;
import dev.tickwire.testing.JavaProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TankCommandsTest {
    @TempDir
    Path temp;

    record Emote(String face) {}

    @Test
    void aUnityClientFindsItsNoteAfterTheServerWasKilled() throws IOException {
        String[] command = {"tank", "server", "--listen", "classic://127.0.0.1:0", "--map", "classic-print"};
        String ivy = "{'id':'ivy','pw':'pw1'}";
        try (JavaProcess server = JavaProcess.start(temp, Main.class, command)) {
            try (ClassicClient client = new ClassicClient(server.awaitLine("listening "))) {
                client.ask("MsgRegister", ivy, "{result:0}")
                        .ask("MsgLogin", ivy, "{result:0}")
                        .ask("MsgSaveText", "{'text':'kept'}", "{result:0}");
            }
        }
        try (JavaProcess server = JavaProcess.start(temp, Main.class, command);
                ClassicClient client = new ClassicClient(server.awaitLine("listening "))) {
            client.ask("MsgLogin", ivy, "{result:0}").ask("MsgGetText", "{}", "{text:'kept'}");
            assertThat(server.terminate()).isZero();
        }
    }

    @Test
    void botsFightToAResult() {
        Run run = Run.play("tank", "match", "--players", "1", "--json");
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.json().get("winCamp").getAsInt()).isBetween(1, 2);
    }

    @Test
    void aWrongMapOrDatabaseIsOneLine() {
        Run map = Run.play("tank", "server", "--data", temp.toString(), "--map", "moon");
        assertThat(map.err()).hasLineCount(1).contains("moon", "highlands");
        Run database = Run.play("tank", "server", "--data", temp.toString(), "--db", "jdbc:sqlite:" + temp);
        assertThat(database.err()).hasLineCount(1).contains("Cannot open the database");
    }

    @Test
    void aMessageAddedFromOutsideReachesOnlyClientsThatKnowIt() throws IOException {
        Protocol protocol = TankProtocol.PROTOCOL.toBuilder().add(Emote.class).build();
        AtomicReference<Rooms> rooms = new AtomicReference<>();
        List<Emote> seen = new CopyOnWriteArrayList<>();
        try (NetServer server = NetServer.builder(protocol)
                        .listen("classic://127.0.0.1:0", "tcp://127.0.0.1:0")
                        .install(new TankServer(
                                Database.open(temp),
                                Accounts.builder(),
                                TankMap.named("classic-print"),
                                TankSpec.standard()))
                        .onStart(started -> rooms.set(started.rooms()))
                        .onMessage(
                                Emote.class,
                                (session, emote) ->
                                        rooms.get().memberOf(session).room().broadcast(emote))
                        .start();
                ClassicClient unity = new ClassicClient(server.address());
                NetManager net =
                        NetManager.builder(protocol).executor(Runnable::run).build()) {
            unity.ask("MsgRegister", "{'id':'ivy','pw':'pw1'}", "{result:0}")
                    .ask("MsgLogin", "{'id':'ivy','pw':'pw1'}", "{result:0}")
                    .send("MsgCreateRoom", "{}")
                    .expect("MsgGetRoomInfo", "{}")
                    .expect("MsgCreateRoom", "{result:0}");
            net.addMsgListener(Emote.class, seen::add);
            net.connect(server.addresses().get(1));
            net.register("max", "pw2");
            net.login("max", "pw2");
            net.join(TankProtocol.ROOM);
            net.send(new Emote("salute"));

            await().atMost(ofMinutes(1)).until(() -> seen.equals(List.of(new Emote("salute"))));
            unity.expect("MsgGetRoomInfo", "{players:[{id:'ivy'},{id:'max'}]}").ask("MsgGetAchieve", "{}", "{win:0}");
        }
    }
}
