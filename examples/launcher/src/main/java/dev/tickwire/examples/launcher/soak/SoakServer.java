package dev.tickwire.examples.launcher.soak;

import com.sun.management.UnixOperatingSystemMXBean;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.Session;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.room.Member;
import dev.tickwire.net.room.Room;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.ByteBufAllocatorMetricProvider;
import io.netty.util.ResourceLeakDetector;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** The process under test, with default limits. It prints its address, and stops when its input closes. */
final class SoakServer {
    private static final Soak.Ballast BALLAST = new Soak.Ballast("x".repeat(64 * 1024));
    private static final Duration POUR_EVERY = Duration.ofMillis(25);

    private final NetServer server;
    private long steps;
    private long misordered;

    private SoakServer() {
        server = NetServer.builder(Soak.PROTOCOL)
                // A name would cost each connect a thread for the look-up.
                .listen("tcp://127.0.0.1:0")
                .room(Soak.ROOM, Table::new)
                .onMessage(Soak.Pour.class, (session, pour) -> pour(session))
                .onRequest(Soak.Examine.class, (session, examine) -> Reply.reply(examine(examine.detectLeaks())))
                .start();
    }

    public static void main(String[] args) throws IOException {
        try (NetServer server = new SoakServer().server) {
            System.out.println(server.address());
            System.in.readAllBytes();
        }
    }

    private void pour(Session session) {
        if (session.send(BALLAST).isQueued()) {
            server.loop().after(POUR_EVERY, () -> pour(session));
        }
    }

    private Soak.Vitals examine(boolean detectLeaks) {
        ResourceLeakDetector.setLevel(
                detectLeaks ? ResourceLeakDetector.Level.PARANOID : ResourceLeakDetector.Level.DISABLED);
        System.gc();
        return new Soak.Vitals(
                ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed(),
                ((ByteBufAllocatorMetricProvider) ByteBufAllocator.DEFAULT)
                        .metric()
                        .usedDirectMemory(),
                server.bufferedBytes(),
                ManagementFactory.getThreadMXBean().getThreadCount(),
                ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix
                        ? unix.getOpenFileDescriptorCount()
                        : 0,
                server.sessions().size(),
                server.rooms().count(),
                steps,
                misordered);
    }

    private final class Table extends Room {
        private final Map<Member, Integer> lastSteps = new HashMap<>();
        private long echoes;

        Table() {
            rules().capacity(4);
            onMessage(Soak.Step.class, this::onStep);
        }

        private void onStep(Member member, Soak.Step step) {
            steps++;
            misordered += step.number() == lastSteps.getOrDefault(member, 0) + 1 ? 0 : 1;
            lastSteps.put(member, step.number());
            if (step.aloud()) {
                broadcast(new Soak.Echo(++echoes, member.id()));
            }
        }

        @Override
        protected void onLeave(Member member) {
            lastSteps.remove(member);
        }
    }
}
