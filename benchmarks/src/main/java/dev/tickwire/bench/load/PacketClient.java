package dev.tickwire.bench.load;

import dev.tickwire.bench.common.Kind;
import dev.tickwire.bench.common.Varint;
import dev.tickwire.bench.server.KryoNetServer;
import java.io.IOException;
import java.nio.ByteBuffer;

/** A client of a Java peer, whose one message has a kind and a body. */
abstract class PacketClient extends Client {
    private PacketClient(int index, Shared shared) throws IOException {
        super(index, shared);
    }

    @Override
    final void greet() {
        send(Kind.JOIN, ByteBuffer.allocate(4).putInt(0, room()));
    }

    @Override
    int readHeader(ByteBuffer in) {
        return in.remaining() < 4 ? -1 : in.getInt();
    }

    /** Takes a frame that is at the varint before its body. */
    final void onPacket(int kind, ByteBuffer frame, long now) throws IOException {
        Varint.get(frame);
        if (kind == Kind.JOIN.id()) {
            joined = true;
        } else {
            deliver(Kind.withId(kind), frame, now);
        }
    }

    /** {@code varint length}, then a protobuf {@code Packet}. */
    static final class Netty extends PacketClient {
        private static final byte KIND_TAG = 0x08;
        private static final byte BODY_TAG = 0x12;

        Netty(int index, Shared shared) throws IOException {
            super(index, shared);
        }

        @Override
        void send(Kind kind, ByteBuffer body) {
            int size = body.remaining();
            Varint.put(out, 3L + Varint.size(size) + size);
            out.put(KIND_TAG).put((byte) kind.id()).put(BODY_TAG);
            Varint.put(out, size).put(body);
        }

        @Override
        int readHeader(ByteBuffer in) {
            return (int) Varint.get(in);
        }

        @Override
        void onFrame(ByteBuffer frame, long now) throws IOException {
            int start = frame.position();
            onPacket(frame.get(start + 1), frame.position(start + 3), now);
        }
    }

    /** {@code int length, class id + 2, kind, varint size + 1, body}. */
    static final class KryoNet extends PacketClient {
        private static final byte PACKET = KryoNetServer.PACKET_ID + 2;
        private static final byte KEEP_ALIVE = 14;
        private static final long KEEP_ALIVE_NANOS = 8_000_000_000L;

        KryoNet(int index, Shared shared) throws IOException {
            super(index, shared);
        }

        @Override
        void send(Kind kind, ByteBuffer body) {
            int size = body.remaining();
            out.putInt(2 + Varint.size(size + 1L) + size).put(PACKET).put((byte) kind.id());
            Varint.put(out, size + 1L).put(body);
        }

        @Override
        void onFrame(ByteBuffer frame, long now) throws IOException {
            if (frame.get() == PACKET) {
                onPacket(frame.get(), frame, now);
            }
        }

        @Override
        void keepAlive(long now) {
            if (out.position() == 0 && now - lastWrite > KEEP_ALIVE_NANOS) {
                out.putInt(1).put(KEEP_ALIVE);
            }
        }
    }

    /** {@code int length, short protocol id, 1, kind, varint size * 2, body, 0}: not null, and no attachment. */
    static final class Zfoo extends PacketClient {
        private static final short PACKET = 1000;

        Zfoo(int index, Shared shared) throws IOException {
            super(index, shared);
        }

        @Override
        void send(Kind kind, ByteBuffer body) {
            int size = body.remaining();
            out.putInt(5 + Varint.size(size * 2L) + size).putShort(PACKET);
            out.put((byte) 1).put((byte) kind.id());
            Varint.put(out, size * 2L).put(body).put((byte) 0);
        }

        @Override
        void onFrame(ByteBuffer frame, long now) throws IOException {
            frame.position(frame.position() + 3).limit(frame.limit() - 1);
            onPacket(frame.get(), frame, now);
        }
    }
}
