package dev.tickwire.net.transport.internal;

import dev.tickwire.net.transport.TransportOptions;
import io.netty.channel.Channel;
import io.netty.channel.ChannelConfig;
import io.netty.channel.ChannelOption;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.ServerChannel;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollDatagramChannel;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollServerSocketChannel;
import io.netty.channel.epoll.EpollSocketChannel;
import io.netty.channel.kqueue.KQueue;
import io.netty.channel.kqueue.KQueueDatagramChannel;
import io.netty.channel.kqueue.KQueueIoHandler;
import io.netty.channel.kqueue.KQueueServerSocketChannel;
import io.netty.channel.kqueue.KQueueSocketChannel;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.channel.unix.IntegerUnixChannelOption;
import io.netty.channel.unix.Socket;

/** The best kind of socket that this system has. Netty's {@code -Dio.netty.transport.noNative=true} forces NIO. */
enum Platform {
    EPOLL,
    KQUEUE,
    NIO;

    static final Platform BEST = Epoll.isAvailable() ? EPOLL : KQueue.isAvailable() ? KQUEUE : NIO;

    IoHandlerFactory ioHandler() {
        return switch (this) {
            case EPOLL -> EpollIoHandler.newFactory();
            case KQUEUE -> KQueueIoHandler.newFactory();
            case NIO -> NioIoHandler.newFactory();
        };
    }

    ServerChannel newListener() {
        return switch (this) {
            case EPOLL -> new EpollServerSocketChannel();
            case KQUEUE -> new KQueueServerSocketChannel();
            case NIO -> new NioServerSocketChannel();
        };
    }

    Channel newStream() {
        return switch (this) {
            case EPOLL -> new EpollSocketChannel();
            case KQUEUE -> new KQueueSocketChannel();
            case NIO -> new NioSocketChannel();
        };
    }

    Channel newDatagramSocket() {
        return switch (this) {
            case EPOLL -> new EpollDatagramChannel();
            case KQUEUE -> new KQueueDatagramChannel();
            case NIO -> new NioDatagramChannel();
        };
    }

    void requireSupport(TransportOptions options) {
        if (this == NIO && options.timeToLive() != null) {
            throw new IllegalArgumentException("timeToLive needs epoll or kqueue, and this system has neither");
        }
    }

    /** Sets the options that any socket has. */
    void configure(Channel socket, TransportOptions options) {
        ChannelConfig config = socket.config();
        if (options.sendBufferBytes() != null) {
            config.setOption(ChannelOption.SO_SNDBUF, options.sendBufferBytes());
        }
        if (options.receiveBufferBytes() != null) {
            config.setOption(ChannelOption.SO_RCVBUF, options.receiveBufferBytes());
        }
        if (options.timeToLive() != null) {
            setTimeToLive(config, options.timeToLive());
        }
    }

    void configureStream(Channel socket, TransportOptions options) {
        configure(socket, options);
        ChannelConfig config = socket.config();
        config.setOption(ChannelOption.TCP_NODELAY, options.noDelay());
        config.setOption(ChannelOption.SO_KEEPALIVE, options.keepAlive());
        if (options.linger() != null) {
            config.setOption(ChannelOption.SO_LINGER, (int) options.linger().toSeconds());
        }
    }

    /** Java has no name for this option, so it goes by the numbers in each system's netinet/in.h. */
    private void setTimeToLive(ChannelConfig config, int hops) {
        if (Socket.isIPv6Preferred()) {
            config.setOption(new IntegerUnixChannelOption("IPV6_UNICAST_HOPS", 41, this == EPOLL ? 16 : 4), hops);
        }
        if (this == EPOLL || !Socket.isIPv6Preferred()) {
            config.setOption(new IntegerUnixChannelOption("IP_TTL", 0, this == EPOLL ? 2 : 4), hops);
        }
    }
}
