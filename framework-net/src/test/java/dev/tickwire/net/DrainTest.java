package dev.tickwire.net;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.net.Messages.Num;
import dev.tickwire.net.World.Client;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.room.Room;
import dev.tickwire.net.room.RoomEvent;
import dev.tickwire.net.room.RoomRefusal;
import dev.tickwire.net.room.RoomRequest;
import dev.tickwire.net.room.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class DrainTest {
    private final List<String> hooks = new ArrayList<>();
    private final World world = new World()
            .serve(server -> server.loops(2)
                    .room("game", Game::new)
                    .onDrain(() -> hooks.add("drain"))
                    .onStop(() -> hooks.add("stop")));

    /** Plays for ten seconds, announces a result, and tries to go again. */
    private static final class Game extends Room {
        Game() {
            rules().ownerStarts().joinWhilePlaying(true);
        }

        @Override
        protected void onStart() {
            after(ofSeconds(10), () -> {
                broadcast(new Num(42));
                finish();
                start();
            });
        }
    }

    private <T> Reply<T> await(CompletableFuture<Reply<T>> reply) {
        world.network.await(reply::isDone);
        return reply.join();
    }

    private Client waiting() {
        Client client = world.connected();
        assertThat(await(client.net.join(Join.create("game"))).isOk()).isTrue();
        return client;
    }

    private Client playing() {
        Client client = waiting();
        assertThat(await(client.net.request(new RoomRequest.Start())).isOk()).isTrue();
        return client;
    }

    @Test
    void withNoMatchItStopsAtOnce() {
        Client client = waiting();

        CompletableFuture<Void> stopped = world.server.drain(ofMinutes(5));
        world.network.advance(ofMillis(500));

        assertThat(stopped).isDone();
        assertThat(client.awaitEnd().code()).isEqualTo(CloseReason.Code.SHUTDOWN);
        assertThat(hooks).containsExactly("drain", "stop");
    }

    @Test
    void aRunningMatchFinishesThroughACutAndNothingNewBegins() {
        Client player = playing();
        Client idler = waiting();

        CompletableFuture<Void> stopped = world.server.drain(ofMinutes(5));
        player.link.cut();
        world.network.advance(ofSeconds(2));

        assertThat(world.server.isDraining()).isTrue();
        assertThat(world.server.isStopping()).isFalse();
        assertThat(idler.got(RoomEvent.Left.class)).containsExactly(new RoomEvent.Left("The server is stopping"));
        assertThat(await(idler.net.join("game")).isRefused(RoomRefusal.SERVER_STOPPING))
                .isTrue();

        world.network.await(() -> !player.got(Num.class).isEmpty());
        assertThat(await(player.net.request(new RoomRequest.Start())).isRefused(RoomRefusal.SERVER_STOPPING))
                .isTrue();
        world.network.advance(ofSeconds(3));
        assertThat(stopped).isDone();
        assertThat(player.got(Num.class)).containsExactly(new Num(42));
        assertThat(player.awaitEnd().code()).isEqualTo(CloseReason.Code.SHUTDOWN);
    }

    @Test
    void aPlayerCanStillTakeItsSeatBack() {
        Seat seat = playing().got(RoomEvent.Entered.class).get(0).seat();
        world.server.drain(ofMinutes(5));

        assertThat(await(world.connected().net.join(Join.seat(seat.key()))).isOk())
                .isTrue();
    }

    @Test
    void theEarliestDeadlineEndsAMatch() {
        Client player = playing();

        CompletableFuture<Void> stopped = world.server.drain(ofMinutes(5));
        world.server.drain(ofSeconds(3));
        world.network.advance(ofMillis(2900));
        assertThat(world.server.isStopping()).isFalse();
        world.network.advance(ofMillis(600));

        assertThat(stopped).isDone();
        assertThat(player.got(Num.class)).isEmpty();
        assertThat(player.awaitEnd().code()).isEqualTo(CloseReason.Code.SHUTDOWN);
        assertThat(hooks).containsExactly("drain", "stop");
    }
}
