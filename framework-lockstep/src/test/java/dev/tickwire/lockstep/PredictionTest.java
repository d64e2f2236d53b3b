package dev.tickwire.lockstep;

import static dev.tickwire.lockstep.Arena.DEFAULTS;
import static dev.tickwire.lockstep.Arena.LAGGY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.tickwire.lockstep.Arena.Client;
import dev.tickwire.lockstep.game.Tanks;
import dev.tickwire.lockstep.game.Tanks.Fire;
import dev.tickwire.lockstep.game.Tanks.Steer;
import dev.tickwire.lockstep.sim.Checksum;
import dev.tickwire.net.testkit.LinkModel;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PredictionTest {
    private static final LinkModel FAR = LAGGY.withRoundTrip(Duration.ofMillis(200));

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void ourOwnTankTurnsOnTheNextDrawnFrameAndNeverTurnsBack(boolean strict) {
        Arena arena = new Arena(1, strict ? DEFAULTS.strict(6) : DEFAULTS);
        Client client = arena.join(FAR);
        client.cmd.predict(true);
        arena.runTo(100);
        for (int heading = 1; heading < 40; heading++) {
            client.cmd.submit(new Steer(heading));
            arena.network.advance(Arena.DRAW);
            assertThat(client.cmd.confirmed().tanks.get(0).heading()).isEqualTo(heading - 1);
            long predicted = client.cmd.simulation().frame;
            for (int draws = 0; draws < 40; draws++) {
                assertThat(client.cmd.simulation().tanks.get(0).heading()).isEqualTo(heading);
                arena.network.advance(Arena.DRAW);
            }
            assertThat(client.frameWith(new Steer(heading)))
                    .as("the server kept to the guess")
                    .isBetween(predicted - 1, predicted);
        }
    }

    @Test
    void rightGuessesCauseNoRollback() {
        Arena arena = new Arena(2, DEFAULTS);
        List<Client> all = arena.join(2, FAR);
        all.get(0).cmd.predict(true);
        arena.network.every(Duration.ofMillis(60), () -> all.get(1).cmd.submit(new Steer(5)));
        arena.runTo(100);
        Tanks<?> predicted = all.get(0).cmd.simulation();
        long steps = predicted.steps - predicted.frame;
        arena.runTo(300);
        assertThat(predicted.frame - all.get(0).cmd.frame()).isBetween(3L, 5L);
        assertThat(predicted.steps - predicted.frame).isEqualTo(steps);
    }

    @Test
    void aMispredictedShotEndsAsInAStraightRun() {
        Arena arena = new Arena(2, DEFAULTS);
        Client rival = arena.join(LinkModel.perfect());
        Client client = arena.join(FAR);
        client.cmd.predict(true);
        arena.runTo(100);
        client.cmd.submit(new Fire(500));
        rival.cmd.submit(new Fire(900));
        arena.network.advance(Arena.DRAW);
        assertThat(client.cmd.simulation().shells)
                .singleElement()
                .matches(shell -> shell.id() == 0 && shell.fuse() < 500);
        arena.runTo(120);

        Tanks<?> predicted = client.cmd.simulation();
        Tanks.Field guessed = predicted.field();
        assertThat(guessed.shells())
                .extracting(Tanks.Shell::id, shell -> shell.fuse() > 500)
                .containsExactly(tuple(0, true), tuple(1, false));
        arena.network.await(() -> rival.cmd.frame() == guessed.frame());
        assertThat(Checksum.of(guessed)).isEqualTo(rival.cmd.checksum());
        assertThat(client.ordersOf(1)).as("effects are heard once").containsExactly(new Fire(500));
    }

    @Test
    void everyoneMispredictingFromTheStartRaisesNoAlarm() {
        Arena arena = new Arena(3, DEFAULTS);
        List<Client> all = arena.join(3, LAGGY.withRoundTrip(Duration.ofMillis(300)));
        all.forEach(client -> client.cmd.predict(true));
        all.forEach(Client::play);
        arena.runTo(300);
        assertThat(all).allMatch(client -> client.cmd.simulation().steps > 600);
        arena.assertInStep(all);
        assertThat(arena.desyncs).isEmpty();
    }

    @Test
    void predictionStopsASecondAheadOfASilentServer() {
        Arena arena = new Arena(1, DEFAULTS);
        Client client = arena.join(FAR);
        client.cmd.predict(true);
        arena.runTo(50);
        client.link.stall(Duration.ofSeconds(6));
        arena.advance(5_000);
        assertThat(client.cmd.simulation().frame - client.cmd.frame()).isEqualTo(17);
        arena.advance(8_000);
        assertThat(client.cmd.simulation().frame - client.cmd.frame()).isBetween(3L, 17L);
    }
}
