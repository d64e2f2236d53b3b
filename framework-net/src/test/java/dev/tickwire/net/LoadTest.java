package dev.tickwire.net;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwire.net.Messages.Num;
import dev.tickwire.net.testkit.Load;
import dev.tickwire.net.testkit.LoadBot;
import dev.tickwire.net.testkit.LoadReport;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LoadTest {
    private static final String ADDRESS = "tcp://server:1";

    private final World world = new World().serve();
    private int sent;

    private Load load(LoadBot.Factory bots) {
        return Load.of(Messages.PROTOCOL, bots)
                .network(world.network.host())
                .link(World.LAGGY)
                .players(20)
                .turn(ofMillis(100));
    }

    private Load talkers() {
        return load((net, number) -> () -> net.send(new Num(sent++)));
    }

    @Test
    void botsArriveAtTheRateAndMeasureTheLink() {
        List<LoadReport> progress = new ArrayList<>();

        LoadReport report =
                talkers().connectsPerSecond(10).onProgress(progress::add).run(ADDRESS, ofSeconds(5));

        assertThat(progress.get(0).online()).isBetween(7, 10);
        assertThat(report.online()).isEqualTo(20);
        assertThat(report.isLossless()).isTrue();
        assertThat(report.latencyMs().p50()).isBetween(100.0, 102.0);
        assertThat(report.bytesReceived()).isPositive();
        assertThat(world.got(Num.class)).hasSize(sent);
        assertThat(world.server.sessions()).isEmpty();
    }

    @Test
    void cutsShowInTheTailAndLoseNothing() {
        LoadReport report = talkers().link(World.LAGGY.withCuts(ofSeconds(5))).run(ADDRESS, ofSeconds(10));

        assertThat(report.resumes()).isPositive();
        assertThat(report.lostSessions() + report.lostPings()).isZero();
        assertThat(report.latencyMs().max()).isGreaterThan(200);
    }

    @Test
    void aBotThatIsDoneIsReplaced() {
        LoadReport report = load((net, number) -> new LoadBot() {
                    @Override
                    public void update() {}

                    @Override
                    public boolean isDone() {
                        return number < 5;
                    }
                })
                .run(ADDRESS, ofSeconds(3));

        assertThat(report.sessions()).isEqualTo(25);
        assertThat(report.isLossless()).isTrue();
    }

    @Test
    void aLostSessionIsCountedWithItsReason() {
        world.server
                .loop()
                .execute(() -> world.server
                        .loop()
                        .after(
                                ofSeconds(2),
                                () -> world.server.sessions().get(0).kick("Out")));

        LoadReport report = talkers().run(ADDRESS, ofSeconds(4));

        assertThat(report.isLossless()).isFalse();
        assertThat(report.lostSessions()).isEqualTo(1);
        assertThat(report.problems()).containsEntry("Out", 1L);
    }

    @Test
    void aWrongAddressEndsTheRunEarly() {
        LoadReport report = talkers().run("tcp://server:2", ofSeconds(500));

        assertThat(report.sessions()).isZero();
        assertThat(report.seconds()).isLessThan(30);
        assertThat(report.problems()).isNotEmpty();
    }

    @Test
    void whatABotThrowsReachesTheCaller() {
        Load load = load((net, number) -> () -> {
            throw new IllegalStateException("Lost my way");
        });

        assertThatThrownBy(() -> load.run(ADDRESS, ofSeconds(5))).hasMessage("Lost my way");
    }
}
