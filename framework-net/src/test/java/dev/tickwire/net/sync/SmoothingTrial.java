package dev.tickwire.net.sync;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;

import dev.tickwire.core.message.Protocol;
import dev.tickwire.net.NetManager;
import dev.tickwire.net.World;
import dev.tickwire.net.testkit.LinkModel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A minute of a tank weaving and braking, sent ten times a second over a jittery link and drawn by each method. */
final class SmoothingTrial {
    static final double FRAME_SECONDS = 1 / 60.0;

    record Moved(long serverNanos, Vec position) {}

    private static final Protocol PROTOCOL = Protocol.builder().add(Moved.class).build();

    final List<Vec> truth = new ArrayList<>();
    final Map<Smoothing, List<Vec>> drawn = new EnumMap<>(Smoothing.class);

    SmoothingTrial(int roundTripMillis) {
        World world = new World().serveOnly(PROTOCOL, server -> {});
        LinkModel link =
                LinkModel.perfect().withRoundTrip(ofMillis(roundTripMillis)).withJitter(ofMillis(roundTripMillis / 5));
        World.Client client = world.client(PROTOCOL, link, builder -> {}).connect("tcp");
        NetManager net = client.net;
        Map<Smoothing, Smoother> smoothers = new EnumMap<>(Smoothing.class);
        for (Smoothing method : Smoothing.values()) {
            Smoother smoother = method.start(net::serverNanos, Pose.of(course(0)));
            net.addMsgListener(Moved.class, moved -> smoother.add(moved.serverNanos, Pose.of(moved.position)));
            smoothers.put(method, smoother);
            drawn.put(method, new ArrayList<>());
        }
        world.network.every(ofMillis(100), () -> {
            long now = world.network.nowNanos();
            client.session.send(new Moved(now, course(now)));
        });
        world.network.advance(ofSeconds(5));
        world.network.every(Duration.ofNanos((long) (FRAME_SECONDS * 1e9)), () -> {
            truth.add(course(world.network.nowNanos()));
            smoothers.forEach(
                    (method, smoother) -> drawn.get(method).add(smoother.pose().position()));
        });
        world.network.advance(ofSeconds(60));
    }

    /** Up to 16 units a second forward, nearly stopping every four seconds, while swerving from side to side. */
    private static Vec course(long nanos) {
        double time = nanos / 1e9;
        return new Vec(8 * time + 5 * Math.sin(1.5 * time), 4 * Math.sin(2 * time));
    }

    /** The mean distance from where the tank truly is at that moment. */
    double error(Smoothing method) {
        List<Vec> path = drawn.get(method);
        return IntStream.range(0, path.size())
                .mapToDouble(i -> path.get(i).distanceTo(truth.get(i)))
                .average()
                .orElseThrow();
    }

    /** The root mean square of the drawn position's third derivative, frame to frame. */
    double jerk(Smoothing method) {
        List<Vec> path = drawn.get(method);
        double meanSquare = IntStream.range(3, path.size())
                .mapToObj(i -> path.get(i)
                        .minus(path.get(i - 3))
                        .plus(path.get(i - 2).minus(path.get(i - 1)).times(3)))
                .mapToDouble(third -> third.dot(third))
                .average()
                .orElseThrow();
        return Math.sqrt(meanSquare) / Math.pow(FRAME_SECONDS, 3);
    }
}
