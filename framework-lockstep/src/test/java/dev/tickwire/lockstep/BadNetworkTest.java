package dev.tickwire.lockstep;

import static dev.tickwire.lockstep.Arena.DEFAULTS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.core.event.Subscription;
import dev.tickwire.lockstep.Arena.Client;
import dev.tickwire.lockstep.game.Tanks;
import dev.tickwire.net.testkit.LinkModel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Eight clients on the worst of links. For a longer run, set {@code -Dlockstep.frames}. */
class BadNetworkTest {
    private static final int FRAMES = Integer.getInteger("lockstep.frames", 5_000);
    private static final LinkModel BAD = LinkModel.perfect()
            .withRoundTrip(Duration.ofMillis(300))
            .withJitter(Duration.ofMillis(30))
            .withLoss(0.2);

    @Timeout(value = 20, unit = TimeUnit.MINUTES)
    @ParameterizedTest(name = "strict {0}, predicted {1}, {2}")
    @CsvSource({"false, false, quic", "false, true, tcp", "true, false, tcp", "true, true, quic"})
    void everyChecksumAgreesAndEveryShotRunsOnce(boolean strict, boolean predict, String scheme) {
        Arena arena = new Arena(Arena.lasting(FRAMES), 8, strict ? DEFAULTS.strict(12) : DEFAULTS);
        arena.scheme = scheme;
        arena.draw = Duration.ofMillis(60);
        List<Client> all = arena.join(8, BAD);
        long[] checksums = new long[FRAMES + 1];
        List<Subscription> players = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        for (Client client : all) {
            client.logging.cancel();
            client.link.setModel(BAD.withCuts(Duration.ofSeconds(40)));
            client.link.cut();
            client.cmd.predict(predict);
            client.cmd.onFrame(frame -> {
                int number = (int) frame.number();
                long checksum = client.cmd.checksum();
                if (checksums[number] != 0 && checksums[number] != checksum) {
                    faults.add("slot " + client.cmd.slot() + " at frame " + number);
                }
                checksums[number] = checksum;
            });
            players.add(client.play());
        }
        arena.runTo(FRAMES - 600);
        players.forEach(Subscription::cancel);
        arena.network.await(
                () -> all.stream().allMatch(client -> client.cmd.outcome().isPresent()));

        assertThat(faults).isEmpty();
        assertThat(arena.desyncs).isEmpty();
        int shots = all.stream().mapToInt(client -> client.shots).sum();
        assertThat(arena.outcomes).containsExactly(new Outcome(FRAMES, Optional.of(new Tanks.Score(shots)), false));
        assertThat(all).allSatisfy(client -> {
            assertThat(client.cmd.checksum()).isEqualTo(checksums[FRAMES]);
            assertThat(client.cmd.confirmed().tanks.get(client.cmd.slot()).absences())
                    .as("cuts")
                    .isGreaterThan(1);
        });
    }
}
