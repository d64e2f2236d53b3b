package dev.tickwire.server.matchmaking;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Identity;
import dev.tickwire.net.MatchSearch;
import dev.tickwire.net.NetEvent;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.login.LoginRequest;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.room.Matching;
import dev.tickwire.net.room.Member;
import dev.tickwire.net.room.Room;
import dev.tickwire.net.room.RoomRefusal;
import dev.tickwire.net.room.Seat;
import dev.tickwire.net.testkit.LinkModel;
import dev.tickwire.net.testkit.TestCluster;
import dev.tickwire.net.testkit.TestHost;
import dev.tickwire.net.testkit.TestNetwork;
import dev.tickwire.server.account.Accounts;
import dev.tickwire.server.work.BlockingPool;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In virtual time, on one server or three. A player's name is its rating, a dash, and anything. */
class MatchmakerTest {
    private static final Protocol PROTOCOL = Protocol.builder().build();

    private final TestNetwork network = TestNetwork.seeded(5);
    private final TestCluster cluster = new TestCluster(network);
    private final List<NetServer> servers = new ArrayList<>();
    private final List<TestHost> machines = new ArrayList<>();
    /** Each match as it started: names by team. */
    private final List<Map<Integer, Set<String>>> started = new ArrayList<>();

    private final List<String> logins = new ArrayList<>();
    private int players;

    private final class Arena extends Room {
        @Override
        protected void onStart() {
            started.add(players().stream()
                    .collect(
                            Collectors.groupingBy(Member::team, Collectors.mapping(Member::name, Collectors.toSet()))));
        }
    }

    private void serve(int nodes) {
        for (int i = 0; i < nodes; i++) {
            machines.add(network.host());
            NetServer.Builder builder = NetServer.builder(PROTOCOL)
                    .network(machines.get(i))
                    .listen("tcp://node:0")
                    .room("arena", Arena::new)
                    .install(Accounts.builder()
                            .identityCheck(name -> Reply.reply(new Identity(name, name)))
                            .pool(BlockingPool.inline())
                            .onLogin((session, player) -> {
                                logins.add(player.name());
                                return completedFuture(Reply.done());
                            })
                            .build())
                    .install(Matchmaker.of(
                            Mode.of("ranked", "arena")
                                    .teamSizes(1, 2)
                                    .rating(session -> Integer.parseInt(
                                            session.identity().name().replaceAll("-.*", "")))
                                    .timeout(ofSeconds(30)),
                            Mode.of("quick", "arena").startShortAfter(ofSeconds(3))));
            servers.add((nodes > 1 ? builder.cluster(cluster.newNode()) : builder).start());
        }
    }

    private NetManager player(String name) {
        return player(name, LinkModel.perfect().withRoundTrip(ofMillis(60)));
    }

    private NetManager player(String name, LinkModel model) {
        NetManager net = NetManager.builder(PROTOCOL)
                .network(network.link(model))
                .executor(Runnable::run)
                .build();
        net.connect(servers.get(players++ % servers.size()).address());
        net.request(new LoginRequest.TokenLogin(name));
        return net;
    }

    private MatchSearch search(String name, int teamSize) {
        return MatchSearch.start(player(name), "ranked", teamSize);
    }

    private String refusal(MatchSearch search) {
        return network.await(search.seat()).refusal().code();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void groupsByTeamSizeAndRatingAndBalancesTheTeams(int nodes) {
        serve(nodes);
        Stream.of("1000", "1500", "1090", "1010", "1050").forEach(name -> search(name, 2));
        search("1020", 1);
        network.advance(ofSeconds(5));

        assertThat(started).containsExactly(Map.of(1, Set.of("1090", "1000"), 2, Set.of("1050", "1010")));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void theWindowWidensAndTheSearchTimesOut(int nodes) {
        serve(nodes);
        search("1000", 1);
        search("1350", 1);
        MatchSearch hopeless = search("9000", 1);

        network.advance(ofSeconds(10));
        assertThat(started).as("350 apart needs 10 s in the queue").isEmpty();
        network.advance(ofSeconds(2));
        assertThat(started).hasSize(1);
        assertThat(refusal(hopeless)).isEqualTo("NO_MATCH");
        assertThat(Duration.ofNanos(network.nowNanos())).isBetween(ofSeconds(30), ofSeconds(31));
    }

    @Test
    void aLonePlayerGetsAShortMatchWhereTheModeAllows() {
        serve(1);
        MatchSearch.start(player("1"), "quick", 1);
        network.await(() -> !started.isEmpty(), ofSeconds(4));
        assertThat(started).containsExactly(Map.of(1, Set.of("1")));
    }

    @Test
    void thoseWhoCancelLeaveOrJoinARoomAreNotMatched() {
        serve(3);
        List<NetManager> nets = List.of(player("0"), player("1000"), player("2000"));
        List<MatchSearch> searches =
                nets.stream().map(net -> MatchSearch.start(net, "ranked", 1)).toList();
        network.advance(ofSeconds(1));
        assertThat(searches.get(0).cancel()).isTrue();
        nets.get(1).disconnect();
        nets.get(2).join("arena");

        assertThat(searches.stream().map(this::refusal)).containsExactly("CANCELLED", "SESSION_LOST", "CANCELLED");
        assertThat(Stream.of(search("1", 1), search("1001", 1), search("2001", 1)).toList().stream()
                        .map(this::refusal))
                .containsOnly("NO_MATCH");
    }

    @Test
    void refusesWhatItCannotQueue() {
        serve(2);
        NetManager net = player("1");
        assertThat(refusal(MatchSearch.start(net, "chess", 1))).isEqualTo("INVALID");
        assertThat(refusal(MatchSearch.start(net, "ranked", 3))).isEqualTo("INVALID");
        MatchSearch first = MatchSearch.start(net, "ranked", 1);
        assertThat(refusal(MatchSearch.start(net, "quick", 1))).isEqualTo("NOT_ALLOWED");
        first.cancel();
        network.await(net.join("arena")).value();
        assertThat(refusal(MatchSearch.start(net, "ranked", 1))).isEqualTo("ALREADY_IN_ROOM");
    }

    @Test
    void aBookedRoomKeepsOthersOutAndStartsWithoutThoseWhoDoNotCome() {
        serve(1);
        NetManager absent = player("1");
        List<String> keys = new ArrayList<>();
        absent.addMsgListener(Matching.Found.class, found -> keys.add(found.seatKey()));
        absent.request(new Matching.Find(0, "ranked", 1));
        Seat seat = network.await(search("2", 1).seat()).value();

        NetManager other = player("3");
        assertThat(network.await(other.join(Join.byCode(seat.code()))).isRefused(RoomRefusal.ROOM_FULL))
                .isTrue();
        assertThat(network.await(other.join(Join.seat(keys.get(0)))).isRefused(RoomRefusal.NO_SUCH_SEAT))
                .isTrue();
        assertThat(started).isEmpty();
        network.advance(ofSeconds(10));
        assertThat(started).containsExactly(Map.of(1, Set.of("2")));
    }

    @Test
    void aMatchThatIsLostWithItsNodeIsMadeAgain() {
        serve(3);
        for (int busy = 0; busy < 2; busy++) {
            network.await(servers.get(busy).rooms().create("arena", null));
        }
        network.advance(ofSeconds(2));
        machines.get(2).kill();
        search("1", 1);
        search("2", 1);

        network.advance(ofSeconds(4));
        assertThat(started).as("it went to the dead node").isEmpty();
        network.await(() -> started.size() == 1, ofSeconds(6));
    }

    @Test
    void aRedirectedPlayerStaysLoggedInAndStillHasOneSession() {
        serve(2);
        Seat seat = network.await(player("1").join("arena")).value();
        NetManager mover = player("2");
        List<NetEvent> events = new ArrayList<>();
        mover.addEventListener(events::add);
        assertThat(network.await(mover.join(Join.byId(seat.roomId()))).isOk()).isTrue();
        assertThat(logins).as("the hooks run on each node").containsExactly("1", "2", "2");
        assertThat(events).containsExactly(new NetEvent.Connected());

        players = 1;
        player("2");
        network.await(() -> events.size() == 2);
        assertThat(((NetEvent.Closed) events.get(1)).reason().code()).isEqualTo(CloseReason.Code.REPLACED);
    }

    @Test
    void nobodyLandsInTwoMatchesAmidCutsAndCancelling() {
        serve(3);
        Random random = new Random(1);
        List<String> seated = new ArrayList<>();
        for (int i = 0; i < 120; i++) {
            String name = random.nextInt(300) + "-" + i;
            NetManager net =
                    player(name, LinkModel.perfect().withRoundTrip(ofMillis(80)).withCuts(ofSeconds(4)));
            MatchSearch first = MatchSearch.start(net, "ranked", 2);
            network.after(
                    ofMillis(300 + random.nextInt(1500)),
                    () -> (first.cancel() ? MatchSearch.start(net, "ranked", 2) : first)
                            .seat()
                            .thenAccept(seat -> seat.ifOk(ok -> seated.add(name))));
            network.advance(ofMillis(50));
        }
        network.advance(ofSeconds(60));

        assertThat(started.stream().flatMap(match -> match.values().stream()).flatMap(Set::stream))
                .doesNotHaveDuplicates()
                .containsExactlyInAnyOrderElementsOf(seated)
                .hasSizeGreaterThan(110);
        assertThat(servers)
                .allSatisfy(server -> assertThat(server.rooms().count()).isGreaterThan(5));
    }

    @Test
    void aModeWhoseKindOfRoomIsMisspeltStopsTheStart() {
        NetServer.Builder builder = NetServer.builder(PROTOCOL)
                .network(network.host())
                .room("arena", Arena::new)
                .install(Matchmaker.of(Mode.of("ranked", "arna")));

        assertThatThrownBy(builder::start).hasMessage("The mode ranked needs a kind of room called arna");
    }
}
