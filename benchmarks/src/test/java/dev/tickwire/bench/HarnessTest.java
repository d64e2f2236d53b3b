package dev.tickwire.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.bench.common.Scene;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Real servers and a real generator under a tiny load. Only delivery is judged, since the machine may be busy. */
class HarnessTest {
    private static final Settings.Timing BRIEF = Settings.Timing.ofSeconds(1, 1, 1, 60);

    @Test
    void everyFrameAndCommandReachesThePlayersOfTickwireAndNetty() throws Exception {
        Result result = run("lockstep", List.of(Peer.NETTY));

        assertThat(result.peer()).isEqualTo("netty");
        assertThat(result.ratio()).isPositive();
        Stream.of(result.tickwire(), result.other()).forEach(HarnessTest::assertDelivered);
    }

    @Test
    void tickwireRunsAloneAndReturnsEveryEcho() throws Exception {
        Result result = run("pipelined", List.of());

        assertThat(result.ratio()).isNull();
        assertDelivered(result.tickwire());
    }

    @Test
    void aCrowdGetsItsUpdates() throws Exception {
        Measure measure = new Measure("crowd", "", "", false, "");
        Contest crowd = new Contest(measure, Scene.CROWD, List.of(), Workloads.cpuWith(10));

        assertDelivered(crowd.run(new Settings(List.of(), 1, BRIEF, 1, List.of()))
                .get(0)
                .tickwire());
    }

    @Test
    void siblingsAreComparedWithTheFirstOfThem() throws Exception {
        Settings.Timing instant = Settings.Timing.ofSeconds(0, 0, 0, 0);

        List<Result> results = named("client").run(new Settings(List.of(), 1, instant, 1, List.of()));

        assertThat(results).extracting(Result::peer).containsExactly("executor", "request", "LATEST");
        assertThat(results).allSatisfy(result -> {
            assertThat(result.base()).isEqualTo("update");
            assertThat(result.ratio()).isPositive();
            assertDelivered(result.other());
        });
    }

    @Test
    void aServerThatCannotStartIsReportedAsFailed() throws Exception {
        Settings broken = new Settings(List.of(), 1, BRIEF, 0.01, List.of("-XX:+NoSuchFlag"));

        Result result = Workloads.ALL.get(0).run(broken).get(0);

        assertThat(result.status()).isEqualTo(Status.FAILED);
        assertThat(result.tickwire().rounds().get(0).problem()).startsWith("tickwire ended");
    }

    private static Result run(String name, List<Peer> peers) throws Exception {
        return named(name).run(new Settings(peers, 1, BRIEF, 0.01, List.of())).get(0);
    }

    private static Workload named(String name) {
        return Workloads.ALL.stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static void assertDelivered(Result.Side side) {
        Sample sample = side.rounds().get(0);
        assertThat(sample.problem()).isNull();
        assertThat(sample.reading().tally().delivered()).isPositive();
        assertThat(sample.reading().missing()).isZero();
    }
}
