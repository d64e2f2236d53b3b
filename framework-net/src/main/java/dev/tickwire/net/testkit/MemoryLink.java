package dev.tickwire.net.testkit;

import dev.tickwire.core.session.Link;
import dev.tickwire.net.transport.Address;
import java.io.ByteArrayOutputStream;
import java.net.InetAddress;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One end of a perfect, instant connection between two virtual loops. */
final class MemoryLink implements Link {
    private static final int WINDOW = 128 * 1024;
    /** What QUIC allows on a path of the smallest size. */
    private static final int MAX_DATAGRAM = 1156;

    private final VirtualLoop loop;
    private final Address address;
    private final InetAddress remoteHost;
    private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
    private final Queue<byte[]> arrived = new ArrayDeque<>();
    private MemoryLink peer = this;
    private @Nullable Receiver receiver;
    private long arrivedBytes;
    private boolean paused;
    private boolean closed;

    MemoryLink(VirtualLoop loop, Address address, InetAddress remoteHost) {
        this.loop = loop;
        this.address = address;
        this.remoteHost = remoteHost;
        loop.links.add(this);
    }

    void pairWith(MemoryLink other) {
        peer = other;
        other.peer = this;
    }

    @Override
    public void setReceiver(Receiver receiver) {
        this.receiver = receiver;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        pending.write(bytes, offset, length);
    }

    @Override
    public void flush() {
        if (pending.size() > 0 && !closed && !peer.closed) {
            peer.arrived.add(pending.toByteArray());
            peer.arrivedBytes += pending.size();
            peer.loop.execute(peer::deliver);
        }
        pending.reset();
    }

    private void deliver() {
        while (receiver != null && !paused && !arrived.isEmpty()) {
            byte[] bytes = arrived.remove();
            if (arrivedBytes >= WINDOW && arrivedBytes - bytes.length < WINDOW) {
                peer.tell(Receiver::onWritable);
            }
            arrivedBytes -= bytes.length;
            receiver.onBytes(bytes, 0, bytes.length);
        }
        Receiver last = receiver;
        if (last != null && peer.closed && arrived.isEmpty()) {
            abort();
            last.onClosed("The connection was closed");
        }
    }

    private void tell(Consumer<Receiver> event) {
        loop.execute(() -> {
            if (receiver != null) {
                event.accept(receiver);
            }
        });
    }

    @Override
    public boolean isWritable() {
        return peer.arrivedBytes < WINDOW;
    }

    @Override
    public void pauseReading(boolean pause) {
        paused = pause;
        loop.execute(this::deliver);
    }

    @Override
    public int maxDatagram() {
        return address.scheme().equals("quic") ? MAX_DATAGRAM : 0;
    }

    @Override
    public void sendDatagram(byte[] datagram) {
        if (!closed && datagram.length <= maxDatagram()) {
            peer.tell(far -> far.onDatagram(datagram, 0, datagram.length));
        }
    }

    @Override
    public void close() {
        flush();
        abort();
    }

    @Override
    public void abort() {
        closed = true;
        receiver = null;
        arrived.clear();
        loop.links.remove(this);
        peer.loop.execute(peer::deliver);
    }

    @Override
    public InetAddress remoteHost() {
        return remoteHost;
    }

    @Override
    public boolean isEncrypted() {
        return address.isEncrypted();
    }
}
