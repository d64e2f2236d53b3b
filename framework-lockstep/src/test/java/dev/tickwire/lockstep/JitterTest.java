package dev.tickwire.lockstep;

import static dev.tickwire.lockstep.Arena.DEFAULTS;
import static dev.tickwire.lockstep.Arena.LAGGY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.lockstep.Arena.Client;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JitterTest {
    private final Arena arena = new Arena(1, DEFAULTS);

    /** The share of drawn frames, over half a minute, in which the picture moved by other than about 16 ms. */
    private double roughness(Client client) {
        int rough = 0;
        double last = Double.NaN;
        for (int draws = 0; draws < 2_000; draws++) {
            arena.network.advance(Arena.DRAW);
            double shown = client.cmd.simulation().frame + (double) client.cmd.alpha();
            rough += Math.abs((shown - last) * 60 - 16) > 4 ? 1 : 0;
            last = shown;
        }
        return rough / 2_000.0;
    }

    @ParameterizedTest
    @CsvSource({"false, 100, 120", "true, 100, 120", "true, 0, 2"})
    void motionIsSmoothThroughJitter(boolean predict, int roundTrip, int jitter) {
        Client client =
                arena.join(LAGGY.withRoundTrip(Duration.ofMillis(roundTrip)).withJitter(Duration.ofMillis(jitter)));
        client.cmd.predict(predict);
        arena.runTo(200);
        assertThat(roughness(client)).isLessThan(0.02);
    }

    @Test
    void theBufferGrowsWithJitterAndShrinksWithoutIt() {
        Client client = arena.join(LAGGY.withJitter(Duration.ofMillis(200)));
        arena.runTo(200);
        assertThat(arena.room.frame() - client.cmd.frame()).isGreaterThanOrEqualTo(4);
        client.link.setModel(LAGGY);
        arena.runTo(400);
        assertThat(arena.room.frame() - client.cmd.frame()).isLessThanOrEqualTo(2);
        assertThat(roughness(client)).isZero();
    }

    @Test
    void overQuicLostPacketsHardlyShow() {
        arena.scheme = "quic";
        Client client = arena.join(LAGGY.withLoss(0.05));
        client.play();
        arena.runTo(200);
        assertThat(roughness(client)).isLessThan(0.02);
    }

    @Test
    void motionIsSmoothAtOnceAfterAPause() {
        Client client = arena.join(LAGGY);
        arena.runTo(100);
        arena.inRoom(room -> room.pause(true));
        arena.advance(5_000);
        arena.inRoom(room -> room.pause(false));
        arena.advance(300);
        assertThat(roughness(client)).isLessThan(0.002);
    }
}
