package dev.tickwire.net.transport.internal;

import io.netty.buffer.ByteBuf;
import io.netty.channel.epoll.EpollSocketChannel;
import io.netty.channel.unix.Socket;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * Plain TCP on Linux, with two short cuts past Netty's pipeline. With thousands of connections each is cold in the
 * processor's cache when its turn comes, and every object that a message touches costs a trip to memory.
 *
 * <p>Output goes straight to the socket for as long as the socket takes all of it. And a socket that is polled is taken
 * out of epoll, so that its read and its write find it in the cache together.
 */
final class EpollLink extends NettyLink {
    private final Socket socket;
    /** Writes that Netty has yet to finish. Ours must queue behind them. */
    private int backlog;

    private boolean polled;

    EpollLink(EpollSocketChannel channel, NettyLoop loop) {
        super(channel, loop);
        this.socket = (Socket) channel.fd();
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        ByteBuffer out = loop.outputFor(this);
        for (int done = 0, part; done < length; done += part) {
            if (!out.hasRemaining()) {
                flush();
            }
            part = Math.min(length - done, out.remaining());
            out.put(bytes, offset + done, part);
        }
    }

    @Override
    public void flush() {
        ByteBuffer out = loop.outputFor(this).flip();
        try {
            if (out.hasRemaining() && socket.isOpen()) {
                out.position(backlog == 0 ? socket.send(out, 0, out.limit()) : 0);
                if (out.hasRemaining()) {
                    ByteBuf rest = channel.alloc().ioBuffer(out.remaining()).writeBytes(out);
                    backlog++;
                    channel.writeAndFlush(rest).addListener(written -> backlog--);
                }
            }
        } catch (IOException e) {
            fail(Failures.describe(e));
        } finally {
            out.clear();
        }
    }

    @Override
    public boolean isWritable() {
        return backlog == 0 || super.isWritable();
    }

    @Override
    public void poll() {
        Receiver receiver = receiver();
        if (!loop.isBusy() || isPaused() || receiver == null || !socket.isOpen()) {
            stopPolling();
            return;
        }
        setPolled(true);
        try {
            int length = socket.recv(loop.input, 0, loop.scratch.length);
            if (length > 0) {
                loop.input.get(0, loop.scratch, 0, length);
                loop.countPoll();
                receiver.onBytes(loop.scratch, 0, length);
            }
            if (length < 0 || length == loop.scratch.length) {
                // The end of the stream is Netty's to handle, and a large transfer should not wait for ticks.
                stopPolling();
            }
        } catch (IOException e) {
            fail(Failures.describe(e));
        }
    }

    @Override
    public void stopPolling() {
        setPolled(false);
    }

    private void setPolled(boolean on) {
        if (polled != on) {
            polled = on;
            channel.config().setAutoRead(wantsReadEvents());
        }
    }

    @Override
    boolean wantsReadEvents() {
        return !polled && super.wantsReadEvents();
    }

    @Override
    public long waitedNanos() {
        return polled ? ((EpollSocketChannel) channel).tcpInfo().lastDataRecv() * 1_000_000 : 0;
    }

    @Override
    public void close() {
        stopPolling();
        super.close();
    }
}
