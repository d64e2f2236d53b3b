package dev.tickwire.examples.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.tickwire.examples.snake.rules.FrameText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SnakeCommandsTest {
    @TempDir
    static Path temp;

    private static Path replay;
    private static String checksum;

    private static JsonObject match(String flags, String... more) {
        Stream<String> args = Stream.of(("snake match --json --tick-ms 2 " + flags).split(" "));
        Run run = Run.play(Stream.concat(args, Stream.of(more)).toArray(String[]::new));
        assertThat(run.status()).as(run.err()).isZero();
        return run.json();
    }

    private static List<String> checksums(JsonObject match) {
        return match.getAsJsonArray("checksums").asList().stream()
                .map(JsonElement::getAsString)
                .toList();
    }

    @BeforeAll
    static void record() {
        replay = temp.resolve("match.replay");
        checksum =
                checksums(match("--frames 300", "--record", replay.toString())).get(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--players 8 --predict --lag 20 --cuts 2", "--players 8 --mode strict"})
    void everyClientEndsWithTheSameChecksum(String flags) {
        JsonObject match = match("--frames 300 " + flags);
        assertThat(match.get("frames").getAsInt()).isEqualTo(300);
        assertThat(checksums(match)).hasSize(8).containsOnly(checksums(match).get(0));
    }

    @Test
    void aReplayVerifiesToTheMatchsChecksum() {
        Run run = Run.play("snake", "replay", replay.toString(), "--verify");
        assertThat(run.status()).isZero();
        assertThat(run.out()).isEqualToIgnoringNewLines("frame 300 checksum " + checksum);
    }

    @Test
    void aReplayPrintsAsFramesThatParse() {
        String text = Run.play("snake", "replay", replay.toString(), "--text").out();
        assertThat(text).contains(":");
        assertThat(FrameText.parseScript(text).stream().map(frame -> frame.number()))
                .isEqualTo(LongStream.rangeClosed(1, 300).boxed().toList());
    }

    @Test
    void aCutOffReplayPlaysToItsLastWholeFrameAndSaysSo() throws IOException {
        byte[] whole = Files.readAllBytes(replay);
        Path cut = Files.write(temp.resolve("cut"), Arrays.copyOf(whole, whole.length / 2));
        Run run = Run.play("snake", "replay", cut.toString(), "--verify");
        assertThat(run.status()).isZero();
        int frame = Integer.parseInt(run.out().split(" ", -1)[1]);
        assertThat(frame).isBetween(1, 299);
        assertThat(run.err()).contains("cut off", "last whole frame, " + frame);
    }

    @Test
    void aDamagedOrForeignFileFailsWithItsCause() throws IOException {
        byte[] bytes = Files.readAllBytes(replay);
        bytes[bytes.length / 2] ^= 1;
        Map<Path, String> causes = Map.of(
                Files.write(temp.resolve("flipped"), bytes), "damaged",
                Files.writeString(temp.resolve("letter"), "Dear snake, I hope this finds you well."), "not a",
                temp.resolve("absent"), "no such file");
        causes.forEach((file, cause) -> {
            Run run = Run.play("snake", "replay", file.toString(), "--verify");
            assertThat(run.status()).isEqualTo(1);
            assertThat(run.err()).contains(file.toString(), cause).hasLineCount(1);
        });
    }

    @ParameterizedTest
    @CsvSource({"--frames,0,frames", "--players,101,holds 100", "--food,5001,5000", "--tick-ms,0,tick"})
    void aBadValueIsBadUsage(String flag, String value, String hint) {
        Run run = Run.play("snake", "match", flag, value);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(hint);
    }
}
