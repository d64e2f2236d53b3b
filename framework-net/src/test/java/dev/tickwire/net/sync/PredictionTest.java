package dev.tickwire.net.sync;

import static dev.tickwire.net.sync.Arena.at;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwire.core.session.Limits;
import dev.tickwire.net.World;
import dev.tickwire.net.room.RoomEvent;
import dev.tickwire.net.sync.Arena.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PredictionTest {
    private final Arena arena = new Arena(Arena.things());
    private final Arena.Player ann =
            arena.player(World.LAGGY.withRoundTrip(ofMillis(300)).withJitter(ofMillis(60)));
    private final Prediction<Thing, Step> me = new Prediction<>(ann.replica, Arena.TICK, Arena::step);
    private final List<Double> drawn = new ArrayList<>();
    private int stepsLeft;

    @BeforeEach
    void drawEveryTenMilliseconds() {
        arena.world.network.every(ofMillis(10), () -> {
            me.update(number -> stepsLeft-- > 0 ? new Step(number, 10) : null);
            stepsLeft = Math.max(0, stepsLeft);
            drawn.add(me.pose().position().x());
        });
    }

    private List<Double> strides() {
        return IntStream.range(1, drawn.size())
                .mapToObj(i -> drawn.get(i) - drawn.get(i - 1))
                .toList();
    }

    @Test
    void weMoveAtOnceAndEvenlyAndTheServerAgrees() {
        stepsLeft = 100;
        arena.run(25);
        assertThat(me.entity()).isEqualTo(at(10));
        assertThat(ann.own()).isEqualTo(at(0));
        arena.run(4900);
        assertThat(strides()).allSatisfy(stride -> assertThat(stride).isCloseTo(2, within(1e-6)));
        arena.run(1000);
        assertThat(me.pendingInputs()).isZero();
        assertThat(me.entity()).isEqualTo(ann.own()).isEqualTo(at(1000));
    }

    @Test
    void aPushFromTheServerIsFadedInAndKeepsOurLaterInputs() {
        stepsLeft = 40;
        arena.run(1000);
        arena.things.change(1, thing -> at(thing.getX() - 100));
        arena.run(3000);
        assertThat(strides()).allMatch(stride -> Math.abs(stride) < 12).anyMatch(stride -> stride < 0);
        assertThat(me.pose().position().x()).isCloseTo(300, within(0.01));
    }

    @Test
    void aTeleportIsAJump() {
        arena.things.teleport(1, at(500));
        arena.run(1000);
        assertThat(drawn).containsOnly(0.0, 500.0);
    }

    @Test
    void onABrokenLinkWeStopAndAfterwardsNoInputIsLost() {
        ann.client.link.setOffline(true);
        stepsLeft = 100;
        arena.run(8000);
        assertThat(me.pendingInputs()).isEqualTo(Inputs.MOST_PENDING);
        ann.client.link.setOffline(false);
        arena.run(25_000);
        assertThat(ann.own()).isEqualTo(at(1000));
        assertThat(strides()).allMatch(stride -> stride > -1e-6);
    }

    @Test
    void sendingMoreInputsGainsNoSpeed() {
        arena.world.network.every(ofMillis(5), () -> ann.client.net.send(new Step(1, 10)));
        arena.run(5000);
        assertThat(ann.own().getX()).isBetween(900f, 1000f);
    }

    @Test
    void sixtyFourInputsMayWaitAndTheNextIsIgnored() {
        IntStream.rangeClosed(1, 65).forEach(number -> arena.steps.add(ann.member, new Step(number, 1)));
        arena.run(5000);
        assertThat(ann.own()).isEqualTo(at(64));
    }

    @Test
    void anInputMayTake1KiB() {
        record Wordy(String text) {}
        Arena wordy = new Arena(
                Arena.things(), Arena.PROTOCOL.toBuilder().add(Wordy.class).build(), 1);
        Arena.Player bob = wordy.player(World.LAGGY);
        Inputs<Thing, Wordy> words = new Inputs<>(wordy.things, word -> 1, (thing, word) -> at(1));
        String largest = "x".repeat(1024 - "{'text':''}".length());

        wordy.execute(() -> {
            words.add(bob.member, new Wordy(largest));
            words.step();
        });
        wordy.run(100);
        assertThat(bob.own()).isEqualTo(at(1));
        wordy.execute(() -> words.add(bob.member, new Wordy(largest + "x")));
        wordy.run(100);
        assertThat(bob.client.got(RoomEvent.Left.class))
                .containsExactly(new RoomEvent.Left("An input of 1025 bytes is over the limit of 1024"));
    }

    @Test
    void waitingInputsCountTowardTheServersMemory() {
        List<String> freed = new ArrayList<>();
        arena.execute(() -> {
            arena.meterMemory(freed::add).accept(2 * Limits.defaults().maxBufferedBytes());
            IntStream.range(0, 64).forEach(number -> arena.steps.add(ann.member, new Step(number, 1)));
        });
        arena.run(1000);
        assertThat(freed).hasSize(1);
        assertThat(ann.member.hasLeft()).isFalse();
    }

    @Test
    void aLongRestSavesUpSixtyFourInputsAndNoMore() {
        arena.steps.add(ann.member, new Step(1, 0));
        arena.run(20_000);
        arena.eachTick = () -> IntStream.range(0, 3).forEach(each -> arena.steps.add(ann.member, new Step(1, 1)));
        arena.run(200 * 50);
        assertThat(ann.own().getX()).isBetween(200f + 60, 200f + 64);
    }
}
