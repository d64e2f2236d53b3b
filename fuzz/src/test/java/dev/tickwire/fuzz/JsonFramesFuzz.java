package dev.tickwire.fuzz;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.google.protobuf.Field;
import com.google.protobuf.Type;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.wire.ClassicFormat;
import dev.tickwire.net.wire.WireFormat;
import dev.tickwire.net.wire.internal.JsonLines;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** A JSON line or a classic frame is refused with an IOException, or gives a message that can be sent on. */
class JsonFramesFuzz {
    sealed interface Shape {}

    record Dot(int x, float y) implements Shape {}

    record Group(List<Shape> parts) implements Shape {}

    @SuppressWarnings("ArrayRecordComponent")
    record Dress(
            String name,
            Join.Mode mode,
            Dot dot,
            List<Dot> dots,
            long[] sizes,
            byte[] bytes,
            double x,
            Map<String, Short> bag) {}

    private static final Protocol PROTOCOL = Protocol.builder()
            .add(Shape.class, Dress.class, Join.class, Type.class)
            .build();
    private static final List<WireFormat> FORMATS =
            List.of(new JsonLines(PROTOCOL), ClassicFormat.of(PROTOCOL, Dress.class, Type.class));

    static Stream<byte[]> seeds() {
        List<Object> messages = List.of(
                new Dress(
                        "a",
                        Join.Mode.ID,
                        new Dot(1, 2),
                        List.of(new Dot(-3, 1e30f)),
                        new long[] {7},
                        new byte[2],
                        1e300,
                        Map.of("b", (short) 1)),
                Type.newBuilder()
                        .setName("t")
                        .addFields(Field.newBuilder().setNumber(3).setPacked(true))
                        .build(),
                Join.create("k").withOptions(new Group(List.of(new Dot(1, 2), new Group(List.of())))));
        return FORMATS.stream()
                .flatMap(format -> messages.stream()
                        .filter(message -> format.accepts(message.getClass()))
                        .map(format::encode));
    }

    @MethodSource("seeds")
    @FuzzTest
    void fuzz(byte[] frame) {
        for (WireFormat format : FORMATS) {
            Object message;
            try {
                message = format.answer(frame) == null ? format.decode(frame) : null;
            } catch (IOException malformed) {
                continue;
            }
            if (message != null && !(message instanceof Refusal)) {
                format.framing().wrap(format.encode(message));
            }
        }
    }
}
