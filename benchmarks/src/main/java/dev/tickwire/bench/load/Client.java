package dev.tickwire.bench.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickwire.bench.common.Kind;
import dev.tickwire.bench.common.Scene;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;

/** One connection. A subclass speaks one peer's wire. */
abstract class Client {
    private static final byte[] NOTHING = {};

    /** All clients share the two buffers, which keeps them in the cache: each flushes before the next has a turn. */
    record Shared(int port, Scene scene, Traffic traffic, ByteBuffer in, ByteBuffer out) {}

    final int index;
    final Shared shared;
    final ByteBuffer out;
    /** Whether the server has accepted this client, and seated it if the scene has rooms. */
    boolean joined;

    long lastWrite;

    private final SocketChannel socket = SocketChannel.open();
    private byte[] unread = NOTHING;
    private byte[] unsent = NOTHING;

    Client(int index, Shared shared) throws IOException {
        this.index = index;
        this.shared = shared;
        this.out = shared.out();
    }

    /** Writes the first bytes of the connection. */
    abstract void greet() throws IOException;

    /** Writes the message that is left in {@code body}. */
    abstract void send(Kind kind, ByteBuffer body);

    /** Reads a frame's header, and returns the length of the rest, or -1 if the header is not all there. */
    abstract int readHeader(ByteBuffer in);

    abstract void onFrame(ByteBuffer frame, long now) throws IOException;

    /** Adds what the peer's own client would: to a write, or on its own when it falls due. */
    void keepAlive(long now) {}

    final int room() {
        return index / Scene.ROOM_SIZE;
    }

    final int slot() {
        return index % Scene.ROOM_SIZE;
    }

    final void connect(Selector selector, long now) throws IOException {
        greet();
        socket.setOption(StandardSocketOptions.TCP_NODELAY, true);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), shared.port()));
        socket.configureBlocking(false).register(selector, SelectionKey.OP_READ, this);
        flush(now);
    }

    /** Returns the number of bytes read. */
    final int read(long now) throws IOException {
        ByteBuffer in = shared.in().clear().put(unread);
        int count = socket.read(in);
        if (count < 0) {
            throw new IOException("The server closed connection " + index);
        }
        int end = in.flip().limit();
        int start = 0;
        for (int length = readHeader(in); length >= 0 && length <= in.remaining(); length = readHeader(in)) {
            start = in.position() + length;
            onFrame(in.limit(start), now);
            in.limit(end).position(start);
        }
        unread = rest(in.position(start));
        flush(now);
        return count;
    }

    final void deliver(Kind kind, ByteBuffer body, long now) throws IOException {
        shared.traffic().onMessage(this, kind, body, now);
    }

    final void flush(long now) throws IOException {
        keepAlive(now);
        if (out.position() > 0 || unsent.length > 0) {
            ByteBuffer due = out.flip();
            if (unsent.length > 0) {
                due = ByteBuffer.allocate(unsent.length + out.remaining())
                        .put(unsent)
                        .put(out)
                        .flip();
            }
            socket.write(due);
            unsent = rest(due);
            out.clear();
            lastWrite = now;
        }
    }

    static String text(ByteBuffer bytes) {
        return new String(rest(bytes), UTF_8);
    }

    private static byte[] rest(ByteBuffer buffer) {
        if (!buffer.hasRemaining()) {
            return NOTHING;
        }
        byte[] rest = new byte[buffer.remaining()];
        buffer.get(rest);
        return rest;
    }
}
