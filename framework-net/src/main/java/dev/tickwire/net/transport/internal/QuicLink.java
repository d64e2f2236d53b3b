package dev.tickwire.net.transport.internal;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicStreamChannel;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Objects;

/** A QUIC stream, and the datagrams of its connection. */
final class QuicLink extends NettyLink {
    private final QuicChannel connection;
    private final InetAddress remoteHost;
    private final int maxDatagram;

    QuicLink(QuicStreamChannel stream, NettyLoop loop, int maxDatagram) {
        super(stream, loop);
        this.connection = stream.parent();
        this.remoteHost = ((InetSocketAddress) Objects.requireNonNull(connection.remoteSocketAddress())).getAddress();
        this.maxDatagram = maxDatagram;
    }

    void onDatagram(ByteBuf datagram) {
        Receiver receiver = receiver();
        if (receiver != null) {
            int length = datagram.readableBytes();
            datagram.readBytes(loop.scratch, 0, length);
            receiver.onDatagram(loop.scratch, 0, length);
        }
    }

    @Override
    public int maxDatagram() {
        return maxDatagram;
    }

    @Override
    public void sendDatagram(byte[] datagram) {
        connection.writeAndFlush(Unpooled.wrappedBuffer(datagram));
    }

    @Override
    public InetAddress remoteHost() {
        return remoteHost;
    }

    @Override
    public boolean isEncrypted() {
        return true;
    }
}
