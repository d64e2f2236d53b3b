package dev.tickwire.bench.snake;

import dev.tickwire.core.event.Subscription;
import dev.tickwire.examples.snake.SnakeBot;
import dev.tickwire.examples.snake.room.SnakeRoom;
import dev.tickwire.examples.snake.rules.Settings;
import dev.tickwire.lockstep.LockstepOptions;
import dev.tickwire.lockstep.LockstepRoom;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.room.Seat;
import dev.tickwire.net.testkit.LinkModel;
import dev.tickwire.net.testkit.TestNetwork;
import java.time.Duration;
import java.util.Objects;

/** The game's real server, with an endless arena, and bots on a 100 ms link, all in virtual time. */
final class VirtualArena {
    static final Duration DRAWN_FRAME = Duration.ofMillis(16);
    static final LinkModel LINK =
            LinkModel.perfect().withRoundTrip(Duration.ofMillis(100)).withJitter(Duration.ofMillis(10));

    /** A bot with its client. Cancelling {@code frames} stops both, as killing their process would. */
    record Player(NetManager net, SnakeBot bot, Subscription frames) {
        Seat seat() {
            return Objects.requireNonNull(net.room()).seat();
        }
    }

    final TestNetwork network;
    private final NetServer server;

    VirtualArena(String scheme, long seed) {
        network = TestNetwork.seeded(seed);
        NetServer.Builder builder =
                NetServer.builder(SnakeRoom.PROTOCOL).network(network.host()).listen(scheme + "://localhost:0");
        SnakeRoom.install(builder, Settings.DEFAULT, LockstepOptions.defaults().seed(seed));
        server = builder.start();
    }

    /** Returns once the player has caught up with the match. */
    Player enter(Join join, LinkModel link) {
        NetManager net = NetManager.builder(SnakeRoom.PROTOCOL)
                .network(network.link(link))
                .build();
        net.connect(server.address());
        SnakeBot bot = new SnakeBot(net, join);
        Subscription frames = network.every(DRAWN_FRAME, () -> {
            net.update();
            bot.update();
        });
        network.await(() -> bot.cmd().progress() == 1);
        return new Player(net, bot, frames);
    }

    /** The last frame that the player's room has closed. */
    long serverFrame(Player player) {
        return ((LockstepRoom)
                        Objects.requireNonNull(server.rooms().find(player.seat().roomId())))
                .frame();
    }
}
