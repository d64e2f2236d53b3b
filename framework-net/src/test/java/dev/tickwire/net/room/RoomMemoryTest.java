package dev.tickwire.net.room;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.core.session.Limits;
import dev.tickwire.net.Messages.Num;
import dev.tickwire.net.World;
import dev.tickwire.net.World.Client;
import java.util.function.LongConsumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The rooms of these servers may hold 8 MiB. */
class RoomMemoryTest {
    private static final int MIB = 1 << 20;

    private final World world = new World();

    /** Holds as much as its member last said. */
    private static final class Hoard extends Room {
        Hoard() {
            LongConsumer meter = meterMemory(this::close);
            onMessage(Num.class, (member, num) -> meter.accept(num.n()));
        }
    }

    private void serve(int loops) {
        world.serve(server -> server.loops(loops)
                .limits(Limits.builder().maxBufferedBytes(4 * MIB).build())
                .room("hoard", Hoard::new));
    }

    private Client holding(int bytes) {
        Client client = world.connected();
        client.net.join(Join.create("hoard"));
        return hold(client, bytes);
    }

    private Client hold(Client client, int bytes) {
        client.net.send(new Num(bytes));
        world.network.advance(ofSeconds(1));
        return client;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void oneStepPastTheLimitOnlyTheLargestGoes(int loops) {
        serve(loops);
        holding(3 * MIB);
        Client largest = holding(4 * MIB);
        Client last = holding(MIB + 4095);
        assertThat(world.server.rooms().count()).isEqualTo(3);

        hold(last, MIB + 4096);

        assertThat(world.server.rooms().all()).extracting(Room::id).containsExactlyInAnyOrder(1, 3);
        assertThat(largest.got(RoomEvent.Left.class))
                .containsExactly(new RoomEvent.Left("The server ran out of memory, and this took the most"));
        assertThat(largest.session.isOpen()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void whatIsFreedClosedOrEvictedNoLongerCounts(int loops) {
        serve(loops);
        hold(holding(8 * MIB), 0);
        world.network.await(holding(8 * MIB).net.leave());
        holding(9 * MIB);
        holding(8 * MIB);

        assertThat(world.server.rooms().all()).extracting(Room::id).containsExactlyInAnyOrder(1, 4);
    }
}
