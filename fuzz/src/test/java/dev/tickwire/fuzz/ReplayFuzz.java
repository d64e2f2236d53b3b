package dev.tickwire.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.google.protobuf.ByteString;
import dev.tickwire.examples.snake.rules.Order;
import dev.tickwire.examples.snake.rules.SnakeWorld;
import dev.tickwire.lockstep.replay.Replay;
import dev.tickwire.lockstep.replay.ReplayException;
import dev.tickwire.lockstep.replay.internal.ReplayFile;
import dev.tickwire.lockstep.replay.internal.Stored;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/** A replay is refused when it is read, or else can be verified. The entries get true checksums, to reach what is behind. */
class ReplayFuzz {
    @TempDir
    static Path folder;

    static Stream<byte[]> seeds() {
        Stored.State state = Stored.State.newBuilder()
                .setFrame(1)
                .setSnapshot(SnakeSamples.CODING.encodeState(SnakeSamples.STATE))
                .build();
        Pieces pieces = new Pieces();
        Stream.of(
                        Stored.Entry.newBuilder().setMatch(SnakeSamples.MATCH),
                        Stored.Entry.newBuilder().setRestored(state),
                        Stored.Entry.newBuilder().setFrame(ByteString.copyFrom(SnakeSamples.frame(2))),
                        Stored.Entry.newBuilder().setFrame(ByteString.copyFrom(SnakeSamples.frame(3))),
                        Stored.Entry.newBuilder()
                                .setChecksums(Stored.Checksums.newBuilder()
                                        .setFirst(3)
                                        .setEvery(1)
                                        .addValues(5)),
                        Stored.Entry.newBuilder().setEnd(3))
                .forEach(entry -> pieces.add(1, entry.build().toByteArray()));
        return Stream.of(pieces.join());
    }

    @MethodSource("seeds")
    @FuzzTest
    void fuzz(byte[] input) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes("TWREPLAY\1".getBytes(UTF_8));
        Pieces.split(input)
                .forEach(piece -> file.writeBytes(piece.kind() == 0 ? piece.bytes() : ReplayFile.chunk(piece.bytes())));
        Replay<Order, SnakeWorld> replay;
        try {
            replay = Replay.read(Files.write(folder.resolve("fuzzed"), file.toByteArray()), SnakeSamples.RULES);
        } catch (ReplayException refused) {
            return;
        }
        assertThat(replay.verify().frame()).isBetween(replay.firstFrame(), replay.lastFrame());
    }
}
