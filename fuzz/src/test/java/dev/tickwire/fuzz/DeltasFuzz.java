package dev.tickwire.fuzz;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.google.protobuf.Type;
import dev.tickwire.core.session.Session;
import dev.tickwire.net.sync.Replica;
import dev.tickwire.net.sync.Replication;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HexFormat;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** Replication updates are applied, or refused as unreadable. */
class DeltasFuzz {
    private static final LoggedErrors ERRORS = new LoggedErrors(UncheckedIOException.class::isInstance);
    private static final Replication<Type> KIND =
            Replication.of("a", Type.getDefaultInstance()).build();
    private static final Pair PAIR = new Pair(Replication.PROTOCOL);

    static Stream<byte[]> seeds() {
        // The hash of "a", flags and a time. Then an entity whole, changed, cleared and removed.
        Pieces pieces = new Pieces();
        Stream.of(
                        "61000000" + "0d05" + "0702" + "0020070a014112021803",
                        "61000000" + "0205" + "000d0a0142" + "00060f" + "0003")
                .forEach(hex -> pieces.add(0, HexFormat.of().parseHex(hex)));
        return Stream.of(pieces.join());
    }

    @MethodSource("seeds")
    @FuzzTest
    void fuzz(byte[] input) {
        Session session = PAIR.session();
        try (Replica<Type> replica = Replica.attach(PAIR.client, KIND)) {
            Pieces.messages(input, Replication.PROTOCOL, session::send);
            PAIR.network.advance(Duration.ofMillis(20));
        }
        ERRORS.assertNone();
    }
}
