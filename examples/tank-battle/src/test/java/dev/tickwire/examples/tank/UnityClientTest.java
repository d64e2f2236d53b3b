package dev.tickwire.examples.tank;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.examples.tank.protocol.MsgBattleResult;
import dev.tickwire.examples.tank.protocol.MsgFire;
import dev.tickwire.examples.tank.protocol.MsgGetAchieve;
import dev.tickwire.examples.tank.protocol.Poses;
import dev.tickwire.examples.tank.protocol.TankProtocol;
import dev.tickwire.examples.tank.rules.TankMap;
import dev.tickwire.examples.tank.rules.TankSpec;
import dev.tickwire.examples.tank.server.TankServer;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.sync.Pose;
import dev.tickwire.net.sync.Vec;
import dev.tickwire.server.account.Accounts;
import dev.tickwire.server.jdbc.Database;
import dev.tickwire.testing.ClassicClient;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Unity clients on real sockets. Every frame that a client gets is checked, so none can come unasked. */
class UnityClientTest {
    private static final String OK = "{result:0}";
    private static final String FAILED = "{result:1}";

    /** So that no test waits for a reload. */
    private static final TankSpec QUICK_GUN = new TankSpec(100, 35, 0.01, 18, 22, 65, 150, 160, 400, 300);

    private final List<AutoCloseable> clients = new ArrayList<>();

    @TempDir
    Path data;

    private NetServer server;

    @BeforeEach
    void start() {
        server = NetServer.builder(TankProtocol.PROTOCOL)
                .listen("classic://127.0.0.1:0", "tcp://127.0.0.1:0")
                .install(new TankServer(
                        Database.open(data),
                        Accounts.builder().hashCost(8, 1),
                        TankMap.named("classic-print"),
                        QUICK_GUN))
                .start();
    }

    @AfterEach
    void stop() throws Exception {
        for (AutoCloseable client : clients) {
            client.close();
        }
        server.close();
    }

    private ClassicClient connect() throws IOException {
        ClassicClient client = new ClassicClient(server.address());
        clients.add(client);
        return client;
    }

    private static String account(String id) {
        return "{'id':'" + id + "','pw':'pw1','result':0}";
    }

    private ClassicClient logIn(String id) throws IOException {
        return connect().ask("MsgLogin", account(id), "{result:0,id:'" + id + "',pw:''}");
    }

    private ClassicClient newPlayer(String id) throws IOException {
        return connect().ask("MsgRegister", account(id), OK).ask("MsgLogin", account(id), OK);
    }

    private static void all(String name, String fields, ClassicClient... room) {
        Stream.of(room).forEach(client -> client.expect(name, fields));
    }

    /** Ivy, in camp 1, owns room 1, and Max is in camp 2. */
    private static void beginBattle(ClassicClient ivy, ClassicClient max) {
        ivy.send("MsgCreateRoom", "{}").expect("MsgGetRoomInfo", "{}").expect("MsgCreateRoom", OK);
        max.send("MsgEnterRoom", "{'id':1}");
        all("MsgGetRoomInfo", "{}", ivy, max);
        max.expect("MsgEnterRoom", OK);
        ivy.send("MsgStartBattle", "{}");
        all("MsgEnterBattle", "{}", ivy, max);
        ivy.expect("MsgStartBattle", OK);
    }

    @Test
    void anAccountKeepsItsNotepadAndHasOneSession() throws IOException {
        String note = "{'text':'坦克 <i>&\\u0027 \\'so\\' \\\\ /\\nline two'}";
        ClassicClient first = connect()
                .send("MsgGetText", "{'text':''}")
                .send("MsgGetRoomList", "{'rooms':[]}")
                .send("MsgCreateRoom", "{}")
                .ask("MsgRegister", account("Ivy"), "{result:0,pw:''}")
                .ask("MsgRegister", account("Ivy"), "{result:1,pw:''}")
                .ask("MsgRegister", account("semi;colon-ok"), OK)
                .ask("MsgLogin", "{'id':'Ivy','pw':'other'}", "{result:1,pw:''}")
                .send("MsgLogin", account("ivy"))
                .send("MsgGetText", "{'text':null}")
                .expect("MsgLogin", "{result:0,id:'Ivy',pw:''}")
                .expect("MsgGetText", "{text:'new text'}")
                .ask("MsgLogin", account("Ivy"), FAILED)
                .ask("MsgSaveText", note, OK);
        ClassicClient second = logIn("Ivy").ask("MsgGetText", "{}", note.replace('\'', '"'));
        assertThat(first.expect("MsgKick", "{reason:0}").isClosedByServer()).isTrue();
        second.send("MsgPing", "{}").expect("MsgPong", "{}");
    }

    @Test
    void twoPlayersMeetFightAndPart() throws IOException {
        ClassicClient ivy = newPlayer("ivy")
                .ask("MsgGetRoomInfo", "{'players':[]}", "{players:[]}")
                .ask("MsgLeaveRoom", "{}", FAILED)
                .ask("MsgStartBattle", "{}", FAILED)
                .ask("MsgEnterRoom", "{'id':404}", FAILED)
                .ask("MsgGetAchieve", "{}", "{win:0,lost:0}")
                .ask("MsgGetRoomList", "{}", "{rooms:[]}")
                .send("MsgCreateRoom", "{}")
                .expect("MsgGetRoomInfo", "{players:[{id:'ivy',camp:1,win:0,lost:0,isOwner:1}]}")
                .expect("MsgCreateRoom", OK)
                .ask("MsgCreateRoom", "{}", FAILED)
                .ask("MsgStartBattle", "{}", FAILED);

        ClassicClient max = newPlayer("max").ask("MsgGetRoomList", "{}", "{rooms:[{id:1,count:1,status:0}]}");
        max.send("MsgEnterRoom", "{'id':1}");
        all("MsgGetRoomInfo", "{players:[{id:'ivy',isOwner:1},{id:'max',camp:2,isOwner:0}]}", ivy, max);
        max.expect("MsgEnterRoom", OK).ask("MsgStartBattle", "{}", FAILED);
        ivy.ask("MsgLeaveRoom", "{}", OK);
        max.expect("MsgGetRoomInfo", "{players:[{id:'max',camp:2,isOwner:1}]}");
        ivy.send("MsgEnterRoom", "{'id':1}");
        all("MsgGetRoomInfo", "{players:[{id:'max',isOwner:1},{id:'ivy',camp:1,isOwner:0}]}", ivy, max);
        ivy.expect("MsgEnterRoom", OK);

        max.send("MsgStartBattle", "{}");
        String births = "{mapId:1,tanks:[{id:'max',camp:2,hp:100,x:150,y:0,z:178.9,ex:0,ey:-156.8,ez:0},"
                + "{id:'ivy',camp:1,hp:100,x:-85.8,y:3.8,z:-33.8,ey:24.9}]}";
        all("MsgEnterBattle", births, ivy, max);
        max.expect("MsgStartBattle", OK);
        max.send("MsgSyncTank", "{'x':148.5,'y':-1.0E-5,'z':176.0,'ey':204.0,'turretY':12.5,'id':'ivy'}");
        ivy.expect("MsgSyncTank", "{id:'max',x:148.5,z:176,ey:204,turretY:12.5}");
        for (int hp : new int[] {65, 30, -5}) {
            max.send("MsgFire", "{'x':148.5,'y':0.0,'z':176.0,'ey':228.0}");
            ivy.expect("MsgFire", "{id:'max',ey:228}");
            max.send("MsgHit", "{'targetId':'ivy','id':'max','x':-82.0,'y':4.0,'z':-30.0,'hp':0,'damage':99}");
            all("MsgHit", "{id:'max',targetId:'ivy',x:-82,damage:35,hp:" + hp + "}", ivy, max);
        }
        all("MsgBattleResult", "{winCamp:2}", ivy, max);
        ivy.send("MsgSyncTank", "{'x':-85.8,'z':-33.8}")
                .ask("MsgGetAchieve", "{}", "{win:0,lost:1}")
                .ask("MsgGetRoomInfo", "{}", "{players:[{id:'max',camp:2,win:1,lost:0},{id:'ivy',win:0,lost:1}]}");

        max.send("MsgStartBattle", "{}");
        all("MsgEnterBattle", births, ivy, max);
        max.expect("MsgStartBattle", OK);
        newPlayer("late")
                .ask("MsgGetRoomList", "{}", "{rooms:[{id:1,count:2,status:1}]}")
                .ask("MsgEnterRoom", "{'id':1}", FAILED);
        ivy.close();
        max.expect("MsgLeaveBattle", "{id:'ivy'}")
                .expect("MsgGetRoomInfo", "{players:[{id:'max'}]}")
                .expect("MsgBattleResult", "{winCamp:2}");
        logIn("ivy").ask("MsgGetAchieve", "{}", "{win:0,lost:2}");
        max.ask("MsgLeaveRoom", "{}", OK)
                .send("MsgFire", "{}")
                .ask("MsgGetAchieve", "{}", "{win:2,lost:0}")
                .ask("MsgGetRoomList", "{}", "{rooms:[]}");
    }

    @Test
    void impossibleClaimsReachNobody() throws IOException {
        ClassicClient ivy = newPlayer("ivy");
        ClassicClient max = newPlayer("max");
        beginBattle(ivy, max);
        newPlayer("outsider").send("MsgHit", "{'targetId':'ivy','id':'max'}").ask("MsgGetRoomInfo", "{}", "{}");
        max.send("MsgSyncTank", "{'x':0,'z':0}")
                .send("MsgSyncTank", "{'x':150,'z':178,'ey':NaN}")
                .send("MsgFire", "{'x':-80,'z':-30,'ey':228}")
                .send("MsgHit", "{'targetId':'ivy'}")
                .send("MsgHit", "{'targetId':'outsider'}")
                .send("MsgSyncTank", "{'x':150,'z':177}")
                .ask("MsgGetRoomInfo", "{}", "{}");
        ivy.expect("MsgSyncTank", "{z:177}").ask("MsgGetRoomInfo", "{}", "{}");
    }

    @Test
    void stoppingTheServerCostsNobodyABattle() throws IOException {
        beginBattle(newPlayer("ivy"), newPlayer("max"));
        server.close();
        start();
        logIn("ivy").ask("MsgGetAchieve", "{}", "{win:0,lost:0}");
        logIn("max").ask("MsgGetAchieve", "{}", "{win:0,lost:0}");
    }

    @Test
    void aNativeClientAndAUnityClientFightInOneRoom() throws IOException {
        ClassicClient ivy = newPlayer("ivy");
        ivy.send("MsgCreateRoom", "{}").expect("MsgGetRoomInfo", "{}").expect("MsgCreateRoom", OK);
        NetManager net = NetManager.builder(TankProtocol.PROTOCOL)
                .executor(Runnable::run)
                .build();
        clients.add(net);
        List<Object> heard = new CopyOnWriteArrayList<>();
        net.addMsgListener(Object.class, heard::add);
        net.connect(server.addresses().get(1));
        net.register("李雷", "password");
        net.login("李雷", "password");
        assertThat(net.join(TankProtocol.ROOM).join().isOk()).isTrue();
        ivy.expect("MsgGetRoomInfo", "{players:[{id:'ivy'},{id:'李雷',camp:2}]}")
                .send("MsgStartBattle", "{}")
                .expect("MsgEnterBattle", "{}")
                .expect("MsgStartBattle", OK);

        net.send(Poses.toFire(Pose.of(new Vec(150, 3, 178), 0, 228, 0)).build());
        net.send(Poses.toHit("ivy", new Vec(-82, 4, -30)).build());
        ivy.expect("MsgFire", "{id:'李雷'}").expect("MsgHit", "{targetId:'ivy',hp:65}");
        for (int hp : new int[] {65, 30, -5}) {

            ivy.send("MsgFire", "{'x':-85.8,'y':3.8,'z':-33.8,'ey':48}")
                    .ask("MsgHit", "{'targetId':'李雷','x':146,'z':175}", "{hp:" + hp + "}");
        }
        ivy.expect("MsgBattleResult", "{winCamp:1}");
        assertThat(net.request(MsgGetAchieve.getDefaultInstance(), MsgGetAchieve.class)
                        .join()
                        .value()
                        .getLost())
                .isEqualTo(1);
        assertThat(heard).filteredOn(MsgFire.class::isInstance).hasSize(3);
        assertThat(heard).contains(MsgBattleResult.newBuilder().setWinCamp(1).build());
    }

    @Test
    void theLongestNoteAndRoomListFitIntoAFrame() throws IOException {
        String longest = "{'text':'" + "<".repeat(32_000 - 2) + "'}";
        ClassicClient ivy = newPlayer("ivy")
                .ask("MsgSaveText", longest, OK)
                .ask("MsgSaveText", longest.replaceFirst("<", "<<"), FAILED)
                .ask("MsgGetText", "{}", longest);
        for (int room = 0; room < 701; room++) {
            server.rooms().create(TankProtocol.ROOM, null).join().value();
        }
        assertThat(ivy.send("MsgGetRoomList", "{}").next().getAsJsonArray("rooms"))
                .hasSize(700);
    }
}
