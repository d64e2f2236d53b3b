package dev.tickwire.net;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Identity;
import dev.tickwire.core.session.Session;
import dev.tickwire.net.Messages.Ask;
import dev.tickwire.net.Messages.Blob;
import dev.tickwire.net.Messages.Num;
import dev.tickwire.net.Messages.Told;
import dev.tickwire.net.World.Client;
import dev.tickwire.net.room.Cluster;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.room.Room;
import dev.tickwire.net.room.RoomInfo;
import dev.tickwire.net.room.RoomRefusal;
import dev.tickwire.net.room.RoomRequest;
import dev.tickwire.net.room.Seat;
import dev.tickwire.net.room.Transfer;
import dev.tickwire.net.testkit.LinkModel;
import dev.tickwire.net.testkit.TestCluster;
import dev.tickwire.net.testkit.TestHost;
import dev.tickwire.net.testkit.TestNetwork;
import dev.tickwire.net.transport.Address;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two nodes in virtual time. The host's room is on the far one, and the guest comes in by the near one. */
class RedirectTest {
    private World world;
    private TestNetwork network;
    private TestCluster cluster;
    private Node near;
    private Node far;
    private Client host;
    private Seat hostSeat;

    private final class Node {
        final TestHost machine = network.host();
        final List<Object> lobby = new ArrayList<>();
        final List<Object> rooms = new ArrayList<>();
        final NetServer server;

        Node(String... addresses) {
            server = NetServer.builder(Messages.PROTOCOL)
                    .network(machine)
                    .listen(addresses)
                    .cluster(cluster.newNode())
                    .room("table", () -> new Table(rooms))
                    .onMessage(Num.class, (session, num) -> lobby.add(num))
                    .onRequest(Ask.class, (session, ask) -> {
                        CompletableFuture<Reply<Told>> slow = new CompletableFuture<>();
                        network.after(ofMillis(ask.n()), () -> slow.complete(Reply.reply(new Told(ask.n()))));
                        return Reply.later(slow);
                    })
                    .start();
        }
    }

    private static final class Table extends Room {
        Table(List<Object> heard) {
            rules().capacity(2);
            onMessage(Num.class, (member, num) -> heard.add(num));
            onMessage(Blob.class, (member, blob) -> heard.add(blob.bytes().length));
            onRequest(Ask.class, (member, ask) -> reply(new Told(-ask.n())));
        }
    }

    @BeforeEach
    void start() {
        start(1, "tcp://far:2");
    }

    private void start(long seed, String... farAddresses) {
        world = new World(seed);
        network = world.network;
        cluster = new TestCluster(network);
        far = new Node(farAddresses);
        host = connect(farAddresses[0], World.LAGGY);
        hostSeat = network.await(host.net.join("table")).value();
        near = new Node("tcp://near:1", "tls://near:1");
        network.advance(Cluster.GROUP_PIN);
    }

    private Client connect(String address, LinkModel model) {
        Client client = world.client(model);
        client.net.connect(address);
        return client;
    }

    private Client guest() {
        Client guest = connect("tcp://near:1", World.LAGGY);
        network.advance(ofSeconds(1));
        return guest;
    }

    private static List<Num> nums(int count) {
        return IntStream.range(0, count).mapToObj(Num::new).toList();
    }

    private Reply<RoomRequest.Page> list(Client client) {
        return network.await(client.net.request(RoomRequest.ListRooms.firstPage("table")));
    }

    @Test
    void theGameSeesOneSessionAndKeepsItsIdentity() {
        far.machine.suspend(ofSeconds(5));
        network.advance(ofSeconds(7));
        Client guest = guest();
        near.server.sessions().get(0).identify(new Identity("7", "Ada"));
        long sentBefore = guest.net.stats().bytesSent();
        assertThat(list(guest).value().rooms()).extracting(RoomInfo::id).containsExactly(hostSeat.roomId());

        guest.net.send(new Num(-1));
        Seat seat = network.await(guest.net.join("table")).value();
        network.advance(ofSeconds(1));

        assertThat(seat.roomId()).isEqualTo(hostSeat.roomId());
        assertThat(guest.gameLog()).containsExactly(new NetEvent.Connected());
        assertThat(guest.net.room().me().name()).isEqualTo("Ada");
        assertThat(guest.net.serverNanos())
                .isBetween(far.machine.nowNanos() - 5_000_000, far.machine.nowNanos() + 5_000_000);
        assertThat(guest.net.stats().bytesSent()).isGreaterThan(sentBefore);
        assertThat(near.lobby).containsExactly(new Num(-1));
        assertThat(near.server.sessions()).isEmpty();
        assertThat(network.await(guest.net.disconnect()).code()).isEqualTo(CloseReason.Code.CLOSED);
    }

    @Test
    void requestsBeforeTheJoinAreAnsweredHereAndThoseAfterItThere() {
        Client guest = guest();
        CompletableFuture<Reply<Told>> before = guest.net.request(new Ask(4000));
        CompletableFuture<Reply<Seat>> seat = guest.net.join("table");
        CompletableFuture<Reply<Told>> after = guest.net.request(new Ask(1));

        assertThat(network.await(after).value()).isEqualTo(new Told(-1));
        assertThat(before).isCompletedWithValue(Reply.reply(new Told(4000)));
        assertThat(network.await(seat).isOk()).isTrue();
    }

    @Test
    void nothingIsLostOrRepeatedWhereverTheLinkIsCut() {
        for (int cutAt = 0; cutAt < 900; cutAt += 15) {
            start(cutAt, "tcp://far:2");
            Client guest = guest();
            List<Num> pushed = new ArrayList<>();
            Session old = near.server.sessions().get(0);
            network.after(ofMillis(cutAt), guest.link::cut);
            CompletableFuture<Reply<Seat>> seat = guest.net.join("table");
            for (Num num : nums(100)) {
                assertThat(guest.net.send(num).isQueued()).isTrue();
                if (old.send(num).isQueued()) {
                    pushed.add(num);
                }
                network.advance(ofMillis(20));
            }
            network.advance(ofSeconds(5));

            String when = "cut after " + cutAt + " ms";
            assertThat(network.await(seat).value().roomId()).as(when).isEqualTo(hostSeat.roomId());
            assertThat(far.rooms).as(when).isEqualTo(nums(100));
            assertThat(near.lobby).as(when).isEmpty();
            assertThat(guest.got(Num.class)).as(when).isEqualTo(pushed);
            assertThat(guest.got(NetEvent.Connected.class)).as(when).hasSize(1);
            assertThat(guest.got(NetEvent.Interrupted.class)).hasSameSizeAs(guest.got(NetEvent.Resumed.class));
            assertThat(guest.net.state()).as(when).isEqualTo(NetManager.State.CONNECTED);
        }
    }

    @Test
    void aGameLoopThatJoinsBeforeItIsConnectedGetsThere() {
        NetManager net = NetManager.builder(Messages.PROTOCOL)
                .network(network.link(World.LAGGY))
                .build();
        network.every(ofMillis(16), net::update);
        net.connect("tcp://near:1");
        net.send(Join.byId(hostSeat.roomId()));
        nums(5).forEach(net::send);

        network.await(() -> far.rooms.size() == 5 && net.room() != null);
        assertThat(far.rooms).isEqualTo(nums(5));
    }

    @Test
    void aSenderThatHeedsBackPressureLosesNothing() {
        Client guest = guest();
        guest.net.join("table");
        for (int i = 0; i < 24; i++) {
            if (guest.net.send(Blob.of(500_000 + i)).isBackedUp()) {
                network.await(guest.net.whenDrained());
            }
        }
        network.await(() -> far.rooms.size() == 24);
        assertThat(far.rooms)
                .isEqualTo(IntStream.range(500_000, 500_024).boxed().toList());
    }

    @Test
    void codesAndSeatKeysWorkAcrossNodes() {
        Client owner = guest();
        Seat hidden = network.await(owner.net.join(Join.createPrivate("table"))).value();
        assertThat(near.server.rooms().count()).as("the emptier node has it").isOne();

        Client friend = connect("tcp://far:2", World.LAGGY);
        assertThat(network.await(friend.net.join(Join.byId(hidden.roomId()))).isRefused(RoomRefusal.NO_SUCH_ROOM))
                .isTrue();
        assertThat(network.await(friend.net.join(Join.byCode(hidden.code())))
                        .value()
                        .roomId())
                .isEqualTo(hidden.roomId());
        assertThat(network.await(guest().net.join(Join.seat(hostSeat.key()))).value())
                .isEqualTo(hostSeat);
    }

    @Test
    void joinsInARowEachGoWhereTheirRoomIs() {
        Client owner = guest();
        int nearRoom =
                network.await(owner.net.join(Join.create("table"))).value().roomId();
        Client guest = guest();

        guest.net.join(Join.byId(hostSeat.roomId()));
        guest.net.send(new Num(1));
        guest.net.leave();
        CompletableFuture<Reply<Seat>> back = guest.net.join(Join.byId(nearRoom));
        guest.net.send(new Num(2));

        assertThat(network.await(back).value().roomId()).isEqualTo(nearRoom);
        assertThat(far.rooms).containsExactly(new Num(1));
        assertThat(near.rooms).containsExactly(new Num(2));
    }

    @Test
    void playersWhoComeTogetherByDifferentNodesShareANewRoom() {
        network.await(host.net.leave());
        network.advance(ofSeconds(2));
        Client guest = guest();
        CompletableFuture<Reply<Seat>> first = host.net.join("table");
        CompletableFuture<Reply<Seat>> second = guest.net.join("table");
        assertThat(network.await(first).value().roomId())
                .isEqualTo(network.await(second).value().roomId());
    }

    @Test
    void aNewRoomGoesToTheLeastLoadedNodeThatIsNotDraining() {
        network.await(connect("tcp://far:2", World.LAGGY).net.join(Join.create("table")))
                .value();
        assertThat(near.server.rooms().count()).isOne();

        Node empty = new Node("tcp://empty:3");
        Room running = network.await(empty.server.rooms().create("table", null)).value();
        running.execute(running::start);
        empty.server.drain(Duration.ofMinutes(1));
        assertThat(network.await(guest().net.join(Join.create("table"))).isOk()).isTrue();
        assertThat(empty.server.rooms().count()).isOne();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void whenTheRoomsNodeIsDeadOrHungTheClientStays(boolean dead) {
        Client guest = guest();
        if (dead) {
            far.machine.kill();
        } else {
            far.machine.freeze(Duration.ofMinutes(5));
        }
        CompletableFuture<Reply<Seat>> seat = guest.net.join(Join.byId(hostSeat.roomId()));
        nums(3).forEach(guest.net::send);

        assertThat(network.await(seat).isRefused(RoomRefusal.UNAVAILABLE)).isTrue();
        assertThat(network.await(guest.net.join("table")).isOk()).isTrue();
        assertThat(near.lobby).isEqualTo(nums(3));
        assertThat(guest.gameLog()).containsExactly(new NetEvent.Connected());
        network.advance(Cluster.LEASE.plus(Cluster.RENEWAL));
        assertThat(list(guest).value().rooms())
                .extracting(RoomInfo::id)
                .containsExactly(guest.net.room().info().id());
    }

    @Test
    void anEncryptedClientIsNeverSentToAPlainAddress() {
        Client guest = connect("tls://near:1", World.LAGGY);
        assertThat(network.await(guest.net.join(Join.byId(hostSeat.roomId()))).isRefused(RoomRefusal.UNAVAILABLE))
                .isTrue();
        assertThat(guest.link.connections()).isOne();

        start(1, "tcp://far:2", "quic://far:2");
        guest = connect("tls://near:1", World.LAGGY);
        guest.link.block("tcp");
        assertThat(network.await(guest.net.join(Join.byId(hostSeat.roomId()))).isOk())
                .isTrue();
    }

    @Test
    void endingAtAnyPointOfAMoveEndsOnceAndLeavesNothing() {
        for (int at = 0; at < 1800; at += 30) {
            start(at, "tcp://far:2");
            Client guest = guest();
            CompletableFuture<Reply<Seat>> seat = guest.net.join("table");
            network.advance(ofMillis(at / 2));
            boolean byClient = at % 60 == 0;
            if (byClient) {
                guest.net.close();
            } else {
                near.machine.kill();
            }
            network.advance(Duration.ofMinutes(2));

            boolean arrived = !byClient && seat.join().isOk();
            assertThat(seat).isDone();
            assertThat(guest.got(NetEvent.Closed.class)).as("at " + at).hasSize(arrived ? 0 : 1);
            assertThat(far.server.sessions()).as("at " + at).hasSize(arrived ? 2 : 1);
        }
    }

    @Test
    void aTicketThatWasNotIssuedIsRefused() {
        assertThat(network.await(guest().net.request(new Transfer.Arrive("0"))).isRefused(RoomRefusal.NOT_ALLOWED))
                .isTrue();
    }

    @Test
    void whileTheStoreIsDownRoomsGoOnAndThenItIsFilledAgain() {
        Client guest = guest();
        Client neighbour = connect("tcp://far:2", World.LAGGY);
        cluster.setDown(true);

        assertThat(list(guest).isRefused(RoomRefusal.UNAVAILABLE)).isTrue();
        assertThat(network.await(guest.net.join("table")).isRefused(RoomRefusal.UNAVAILABLE))
                .isTrue();
        assertThat(network.await(neighbour.net.join("table")).value().roomId()).isEqualTo(hostSeat.roomId());

        cluster.setDown(false);
        network.advance(ofSeconds(2));
        assertThat(list(guest).value().rooms()).extracting(RoomInfo::players).containsExactly(2);
    }

    @Test
    void aNodeThatListensEverywhereMustSayWhereItIs() {
        Supplier<NetServer.Builder> wild = () -> NetServer.builder(Messages.PROTOCOL)
                .network(network.host())
                .listen("tcp://0.0.0.0:0")
                .cluster(cluster.newNode());
        assertThatThrownBy(() -> wild.get().start()).hasMessageContaining("advertise");

        Cluster node = cluster.newNode();
        int port = Address.parse(wild.get()
                        .cluster(node)
                        .advertise("game.example")
                        .start()
                        .address())
                .port();
        assertThat(network.await(node.issue(node.node(), "ticket", new Cluster.Pass(null))))
                .containsExactly("tcp://game.example:" + port);
    }
}
