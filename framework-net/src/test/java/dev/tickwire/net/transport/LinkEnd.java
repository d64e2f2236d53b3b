package dev.tickwire.net.transport;

import dev.tickwire.core.session.Link;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;

/** A link, with all that it has received, for use from a test's thread. */
public final class LinkEnd implements Link.Receiver {
    final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    final Queue<byte[]> datagrams = new ConcurrentLinkedQueue<>();
    final AtomicInteger signsOfLife = new AtomicInteger();
    final AtomicInteger writables = new AtomicInteger();
    final CompletableFuture<String> closed = new CompletableFuture<>();
    private final Link link;
    private final Loop loop;

    LinkEnd(Link link, Loop loop) {
        this.link = link;
        this.loop = loop;
        link.setReceiver(this);
    }

    public <T> T ask(Function<Link, T> question) {
        return CompletableFuture.supplyAsync(() -> question.apply(link), loop).join();
    }

    void tell(Consumer<Link> action) {
        CompletableFuture.runAsync(() -> action.accept(link), loop).join();
    }

    void send(byte[] data) {
        tell(out -> {
            out.write(data);
            out.flush();
        });
    }

    @Override
    public void onBytes(byte[] data, int offset, int length) {
        bytes.write(data, offset, length);
        signsOfLife.incrementAndGet();
    }

    @Override
    public void onDatagram(byte[] data, int offset, int length) {
        datagrams.add(Arrays.copyOfRange(data, offset, offset + length));
    }

    @Override
    public void onWritable() {
        writables.incrementAndGet();
    }

    @Override
    public void onClosed(String cause) {
        closed.complete(cause);
    }
}
