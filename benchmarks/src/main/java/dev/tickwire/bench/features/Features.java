package dev.tickwire.bench.features;

import dev.tickwire.bench.Workload;
import java.util.stream.Stream;

/** The workloads of this package. */
public final class Features {

    private Features() {}

    public static Stream<Workload> workloads() {
        return Stream.of(
                        Stream.<Workload>of(new FirstEcho()),
                        Transports.workloads(),
                        Formats.workloads(),
                        Deliveries.workloads(),
                        Lobby.workloads(),
                        Frames.workloads())
                .flatMap(some -> some);
    }
}
