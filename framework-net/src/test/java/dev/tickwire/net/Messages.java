package dev.tickwire.net;

import dev.tickwire.core.message.Codec;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.message.Request;

/** The messages of the tests in this package. */
public final class Messages {
    public record Num(int n) {}

    public record Rush(int n) {}

    public record Position(int id, int n) {}

    public record Ask(int n) implements Request<Told> {}

    public record Told(int n) {}

    /** Its body is exactly its bytes. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Blob(byte[] bytes) {
        public static Blob of(int size) {
            byte[] bytes = new byte[size];
            for (int i = 0; i < size; i++) {
                bytes[i] = (byte) (i * 31 + size);
            }
            return new Blob(bytes);
        }
    }

    public static final Protocol PROTOCOL = Protocol.builder()
            .add(Num.class, Ask.class)
            .urgent(Rush.class)
            .latest(Position.class, Position::id)
            .add(Blob.class, Codec.of(Blob::bytes, Blob::new))
            .build();

    private Messages() {}
}
