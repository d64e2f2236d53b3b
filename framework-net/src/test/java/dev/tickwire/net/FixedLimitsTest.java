package dev.tickwire.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.core.message.AnyMessage;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.message.Reply;
import dev.tickwire.net.Messages.Ask;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.room.Room;
import dev.tickwire.net.room.RoomRefusal;
import java.util.List;
import org.junit.jupiter.api.Test;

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
}
