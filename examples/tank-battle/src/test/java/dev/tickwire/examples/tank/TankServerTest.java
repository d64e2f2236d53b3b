package dev.tickwire.examples.tank;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.core.message.Reply;
import dev.tickwire.core.message.Request;
import dev.tickwire.examples.tank.protocol.MsgBattleResult;
import dev.tickwire.examples.tank.protocol.MsgEnterBattle;
import dev.tickwire.examples.tank.protocol.MsgFire;
import dev.tickwire.examples.tank.protocol.MsgGetAchieve;
import dev.tickwire.examples.tank.protocol.MsgGetRoomInfo;
import dev.tickwire.examples.tank.protocol.MsgLeaveBattle;
import dev.tickwire.examples.tank.protocol.MsgSyncTank;
import dev.tickwire.examples.tank.protocol.TankProtocol;
import dev.tickwire.examples.tank.rules.TankMap;
import dev.tickwire.net.MatchSearch;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.room.RoomRefusal;
import dev.tickwire.net.room.RoomRequest;
import dev.tickwire.net.testkit.Conditioner;
import dev.tickwire.net.testkit.LinkModel;
import dev.tickwire.net.testkit.TestNetwork;
import dev.tickwire.net.transport.Network;
import dev.tickwire.server.jdbc.Database;
import dev.tickwire.server.work.ServiceRefusal;
import dev.tickwire.testing.MariaDb;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Our own clients against the server, in virtual time. */
class TankServerTest {
    @TempDir
    Path data;

    private TestNetwork network;
    private VirtualServer server;

    private void serve(String map, long seed, String databaseUrl) {
        network = TestNetwork.seeded(seed);
        server = new VirtualServer(network, Database.builder(data).url(databaseUrl), TankMap.named(map));
    }

    @AfterEach
    void stop() {
        if (server != null) {
            server.close();
        }
    }

    private NetManager connect(Network link) {
        NetManager net = NetManager.builder(TankProtocol.PROTOCOL)
                .network(link)
                .executor(Runnable::run)
                .build();
        net.connect(server.address());
        return net;
    }

    private final class Player {
        final Conditioner link = network.link(LinkModel.perfect());
        final NetManager net = connect(link);
        final List<Object> heard = new ArrayList<>();

        Player(String name) {
            net.addMsgListener(Object.class, heard::add);
            net.register(name, "pw");
            net.login(name, "pw");
        }

        Player join() {
            network.await(net.join(TankProtocol.ROOM)).value();
            return this;
        }

        <R> Reply<R> ask(Request<R> request) {
            return network.await(net.request(request));
        }

        <T> T await(Class<T> type) {
            network.await(() -> heard.stream().anyMatch(type::isInstance));
            return type.cast(heard.stream().filter(type::isInstance).findFirst().orElseThrow());
        }

        Reply<String> tally() {
            return network.await(net.request(MsgGetAchieve.getDefaultInstance(), MsgGetAchieve.class))
                    .map(tally -> tally.getWin() + ":" + tally.getLost());
        }

        List<MsgGetRoomInfo.Player> lineup() {
            return network.await(net.request(MsgGetRoomInfo.getDefaultInstance(), MsgGetRoomInfo.class))
                    .value()
                    .getPlayersList();
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 3", "3, 2", "2, 1"})
    void aQuickMatchFillsBothCampsWithBotsWithinSeconds(int people, int teamSize) {
        serve("highlands", 1, null);
        List<Player> players = IntStream.range(0, people)
                .mapToObj(i -> new Player("Player " + i))
                .toList();
        players.forEach(player -> MatchSearch.start(player.net, TankProtocol.QUICK_MATCH, teamSize));

        List<MsgEnterBattle.Tank> field =
                players.get(0).await(MsgEnterBattle.class).getTanksList();
        assertThat(Duration.ofNanos(network.nowNanos())).isLessThan(ofSeconds(4));
        assertThat(field)
                .hasSize(2 * teamSize)
                .filteredOn(tank -> tank.getCamp() == 1)
                .hasSize(teamSize);
        assertThat(field).filteredOn(tank -> tank.getId().startsWith("Player")).hasSize(people);
    }

    @ParameterizedTest
    @CsvSource({"highlands, 1, 0", "highlands, 2, 0", "highlands, 3, 0.01", "classic-final, 4, 0"})
    void honestPlayOnASlowJitteryLinkIsNeverRefused(String map, long seed, double loss) {
        serve(map, seed, null);
        LinkModel slow = LinkModel.perfect()
                .withRoundTrip(ofMillis(300))
                .withJitter(ofMillis(100))
                .withLoss(loss);
        List<TankBot> bots = IntStream.range(0, 6)
                .mapToObj(i -> new TankBot(connect(network.link(slow)), "bot " + i, seed * 10 + i, () -> false))
                .toList();
        network.every(ofMillis(10), () -> bots.forEach(TankBot::update));
        network.await(() -> bots.stream().allMatch(bot -> bot.winner() != 0), ofMinutes(2));

        assertThat(server.refusedClaims()).isZero();
        assertThat(bots.stream().mapToLong(bot -> bot.score().score()).sum()).isGreaterThanOrEqualTo(9 * 35);
    }

    @Test
    void aLonePlayerFightsBots() {
        serve("highlands", 1, null);
        Player ada = new Player("Ada").join();
        assertThat(ada.ask(new RoomRequest.Start()).isRefused(RoomRefusal.NOT_READY))
                .isTrue();
        ada.ask(new TankProtocol.AddBot()).value();
        ada.ask(new RoomRequest.Start()).value();

        network.await(() -> ada.heard.stream().anyMatch(MsgBattleResult.class::isInstance), ofMinutes(1));
        assertThat(ada.await(MsgBattleResult.class).getWinCamp()).isEqualTo(2);
        assertThat(ada.await(MsgSyncTank.class).getId()).isEqualTo("Bot Anvil");
        assertThat(ada.tally().value()).isEqualTo("0:1");
        assertThat(ada.net.room().info().playing()).isFalse();
        assertThat(server.refusedClaims()).isZero();
    }

    @Test
    void botsTakeSeatsAndGiveUpTheirNames() {
        serve("highlands", 1, null);
        Player ada = new Player("Ada").join();
        IntStream.range(0, 4).forEach(i -> ada.ask(new TankProtocol.AddBot()).value());
        Player namesake = new Player("Bot Anvil").join();
        assertThat(ada.lineup())
                .extracting(MsgGetRoomInfo.Player::getId)
                .hasSize(6)
                .doesNotHaveDuplicates();
        assertThat(ada.lineup()).filteredOn(player -> player.getCamp() == 1).hasSize(3);
        assertThat(ada.ask(new TankProtocol.AddBot()).isRefused(RoomRefusal.ROOM_FULL))
                .isTrue();
        assertThat(ada.ask(new RoomRequest.ChooseTeam(2)).isRefused(RoomRefusal.ROOM_FULL))
                .isTrue();
        assertThat(new Player("Cy").ask(Join.byId(1)).isRefused(RoomRefusal.ROOM_FULL))
                .isTrue();
        assertThat(namesake.ask(new TankProtocol.RemoveBot("Bot Boar")).isRefused(RoomRefusal.NOT_ALLOWED))
                .isTrue();
        ada.ask(new TankProtocol.RemoveBot("Bot Boar")).value();
        assertThat(new Player("Di").ask(Join.byId(1)).isOk()).isTrue();
    }

    @Test
    void aRefusedMovePutsTheTankBack() {
        serve("highlands", 1, null);
        Player ada = new Player("Ada").join();
        Player bob = new Player("Bob").join();
        ada.ask(new RoomRequest.Start()).value();
        ada.net.send(MsgSyncTank.newBuilder().setX(Float.NaN).build());
        ada.net.send(MsgSyncTank.newBuilder().setZ(100).build());
        ada.net.send(MsgFire.newBuilder().setEy(Float.POSITIVE_INFINITY).build());
        network.advance(ofSeconds(1));
        assertThat(ada.await(TankProtocol.PutBack.class).position())
                .isEqualTo(TankMap.named("highlands").birth(1, 0).position());
        assertThat(bob.heard).noneMatch(message -> message instanceof MsgSyncTank || message instanceof MsgFire);
    }

    @Test
    void aTankOutlastsAnInterruptionButNotItsSession() {
        serve("highlands", 1, null);
        Player ada = new Player("Ada").join();
        Player bob = new Player("Bob").join();
        ada.ask(new RoomRequest.Start()).value();
        bob.link.setOffline(true);
        bob.link.cut();
        network.advance(ofSeconds(20));
        assertThat(ada.heard).noneMatch(MsgLeaveBattle.class::isInstance);

        assertThat(ada.await(MsgBattleResult.class).getWinCamp()).isEqualTo(1);
        assertThat(ada.tally().value()).isEqualTo("1:0");
        assertThat(new Player("Bob").tally().value()).isEqualTo("0:1");
    }

    @Test
    void loggingInElsewhereLosesTheBattleAndShowsAtOnce() {
        serve("highlands", 1, null);
        Player ada = new Player("Ada").join();
        new Player("Bob").join();
        ada.ask(new RoomRequest.Start()).value();
        assertThat(new Player("Bob").join().lineup())
                .filteredOn(player -> player.getId().equals("Bob"))
                .extracting(MsgGetRoomInfo.Player::getLost)
                .containsExactly(1);
    }

    @Test
    void aBattleOutlastsTheDatabaseAndItsResultIsStoredOnce(@TempDir Path folder) throws Exception {
        try (MariaDb database = new MariaDb(folder)) {
            serve("highlands", 1, database.newDatabase());
            Player ada = new Player("Ada").join();
            ada.ask(new TankProtocol.AddBot()).value();
            ada.ask(new RoomRequest.Start()).value();
            database.kill();

            assertThat(ada.tally().isRefused(ServiceRefusal.UNAVAILABLE)).isTrue();
            assertThat(ada.await(MsgBattleResult.class).getWinCamp()).isEqualTo(2);
            database.start();
            org.awaitility.Awaitility.await()
                    .pollInSameThread()
                    .atMost(ofMinutes(1))
                    .until(() -> ada.tally().equals(Reply.reply("0:1")));
            server.close();
        }
    }
}
