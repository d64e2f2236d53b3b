package dev.tickwire.net;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.core.message.AnyMessage;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.message.Reply;
import dev.tickwire.net.Messages.Ask;
import dev.tickwire.net.World.Client;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.room.Room;
import dev.tickwire.net.room.RoomRefusal;
import dev.tickwire.net.room.RoomRequest;
import dev.tickwire.net.testkit.LinkModel;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The limits that have no setting, at their largest and one past it. */
class FixedLimitsTest {
    record Motto(String text) {}

    private final World world = new World();

    @Test
    void aReasonIsShortenedPast256Characters() {
        world.serveOnly(
                Messages.PROTOCOL,
                server -> server.onRequest(Ask.class, (session, ask) -> Reply.refuse("长".repeat(ask.n()))));
        NetManager net = world.connected().net;

        assertThat(world.network.await(net.request(new Ask(256))).refusal().reason())
                .isEqualTo("长".repeat(256));
        assertThat(world.network.await(net.request(new Ask(257))).refusal().reason())
                .isEqualTo("长".repeat(255) + "…");
    }

    @Test
    void aNameHas64CharactersAndOptionsHave4096Bytes() {
        Protocol protocol = Protocol.builder().add(Motto.class).build();
        world.serveOnly(protocol, server -> server.room("club", Motto.class, motto -> new Room() {}));
        NetManager net = world.client(protocol, World.LAGGY, builder -> {}).connect("tcp").net;
        String motto =
                "x".repeat(4096 - protocol.toJson(new AnyMessage(new Motto(""))).length());
        Join largest = Join.create("club").withName("名".repeat(64)).withOptions(new Motto(motto));

        for (Join over : List.of(largest.withName("名".repeat(65)), largest.withOptions(new Motto(motto + "x")))) {
            assertThat(world.network.await(net.join(over)).isRefused(RoomRefusal.INVALID))
                    .isTrue();
        }
        assertThat(world.network.await(net.join(largest)).isOk()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"256, 长", "257, …"})
    void aCloseReasonIsShortenedToo(int length, String last) {
        Client client = world.serve().connected();

        client.session.kick("长".repeat(length));

        assertThat(client.awaitEnd().message()).isEqualTo("长".repeat(255) + last);
    }

    private void serveClubs() {
        world.serve(server -> server.room("club", () -> new Room() {
            {
                rules().spectators(1);
            }
        }));
    }

    @Test
    void aRoomTakes16PlayersAndItsSpectators() {
        serveClubs();
        world.network.await(world.server.rooms().create("club", null));

        for (Join join : List.of(Join.byId(1), Join.byId(1).asSpectator())) {
            for (int left = join.spectator() ? 1 : 16; left > 0; left--) {
                assertThat(world.network.await(world.connected().net.join(join)).isOk())
                        .isTrue();
            }
            assertThat(world.network.await(world.connected().net.join(join)).isRefused(RoomRefusal.ROOM_FULL))
                    .isTrue();
        }
    }

    @Test
    void changesComeInBurstsOf100AndThenTenASecond() {
        serveClubs();
        NetManager net = world.connected(LinkModel.perfect()).net;
        world.network.await(net.join("club"));
        world.network.advance(ofSeconds(60));

        assertThat(changesAllowed(net, 101)).isEqualTo(100);
        world.network.advance(ofSeconds(1));
        assertThat(changesAllowed(net, 11)).isEqualTo(10);
        assertThat(world.network.await(world.connected().net.join("club")).isOk())
                .isTrue();
    }

    private long changesAllowed(NetManager net, int tries) {
        return IntStream.range(0, tries)
                .filter(n -> !world.network
                        .await(net.request(new RoomRequest.Ready(n % 2 == 0)))
                        .isRefused(RoomRefusal.TOO_OFTEN))
                .count();
    }

    @ParameterizedTest
    @CsvSource({"0, 100", "1, 1", "99, 99", "100, 100", "101, 100"})
    void aPageListsUpTo100Rooms(int asked, int listed) {
        serveClubs();
        IntStream.range(0, 101)
                .forEach(each -> world.network.await(world.server.rooms().create("club", null)));

        var page = world.network.await(world.connected().net.request(new RoomRequest.ListRooms("club", 0, asked)));

        assertThat(page.value().rooms()).hasSize(listed);
        assertThat(page.value().next()).isEqualTo(listed);
    }

    @Test
    void aRoomWaitsTwoMinutesForSomebodyToCome() {
        serveClubs();
        world.network.await(world.server.rooms().create("club", null));

        world.network.advance(ofMillis(119_999));
        assertThat(world.server.rooms().count()).isOne();
        world.network.advance(ofMillis(2));
        assertThat(world.server.rooms().count()).isZero();
    }
}
