package dev.tickwire.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.google.protobuf.ByteString;
import dev.tickwire.examples.snake.room.SnakeRoom;
import dev.tickwire.examples.snake.rules.Settings;
import dev.tickwire.lockstep.CmdModule;
import dev.tickwire.lockstep.Lockstep;
import dev.tickwire.lockstep.LockstepOptions;
import dev.tickwire.lockstep.internal.Input;
import dev.tickwire.lockstep.internal.Wire;
import dev.tickwire.lockstep.replay.internal.Stored;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.testkit.TestNetwork;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** A player's lockstep messages. The match must go on, and the other player must stay in step. */
class LockstepServerFuzz {
    private static final LoggedErrors ERRORS = new LoggedErrors();
    private static final TestNetwork NETWORK = TestNetwork.seeded(1);
    private static final NetServer SERVER = NetServer.builder(SnakeRoom.PROTOCOL)
            .network(NETWORK.host())
            .install(server -> SnakeRoom.install(
                    server,
                    SnakeSamples.RULES.settings(),
                    LockstepOptions.defaults().seed(1)))
            .start();
    private static final NetManager PLAYER = client();
    private static final NetManager STRANGER = client();

    private static NetManager client() {
        NetManager net = NetManager.builder(SnakeRoom.PROTOCOL)
                .network(NETWORK.host())
                .executor(Runnable::run)
                .build();
        net.connect(SERVER.address());
        return net;
    }

    static Stream<byte[]> seeds() {
        Stored.Checksums checksums = Stored.Checksums.newBuilder()
                .setFirst(1)
                .setEvery(1)
                .addValues(5)
                .build();
        Pieces pieces = new Pieces();
        Stream.of(
                        new Input(0, 1, SnakeSamples.STEER),
                        new Input(3, 0, SnakeSamples.STEER),
                        Wire.Report.newBuilder().setChecksums(checksums).build(),
                        Wire.Chunk.newBuilder()
                                .setFrame(1)
                                .setSize(2)
                                .setPart(ByteString.copyFrom(new byte[2]))
                                .build(),
                        Wire.End.newBuilder().setFrame(1).build(),
                        Wire.Ran.newBuilder().setFrame(1).build(),
                        Wire.Fetch.getDefaultInstance())
                .forEach(message -> pieces.add(Lockstep.PROTOCOL, message));
        return Stream.of(pieces.join());
    }

    @MethodSource("seeds")
    @FuzzTest
    void fuzz(byte[] input) {
        try (var cmd = CmdModule.attach(PLAYER, SnakeSamples.RULES)) {
            NETWORK.await(PLAYER.join(SnakeRoom.ENDLESS));
            NETWORK.await(STRANGER.join(SnakeRoom.ENDLESS));
            Pieces.messages(input, Lockstep.PROTOCOL, message -> {
                STRANGER.send(message);
                NETWORK.advance(Settings.TICK);
                cmd.update();
            });
            NETWORK.advance(Duration.ofMillis(500));
            cmd.update();

            ERRORS.assertNone();
            assertThat(cmd.failure()).isEmpty();
            assertThat(cmd.outcome()).isEmpty();
            assertThat(cmd.hasStarted()).isTrue();
        } finally {
            NETWORK.await(STRANGER.leave());
            NETWORK.await(PLAYER.leave());
        }
    }
}
