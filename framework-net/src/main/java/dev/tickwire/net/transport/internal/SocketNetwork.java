package dev.tickwire.net.transport.internal;

import dev.tickwire.core.event.Subscription;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Link;
import dev.tickwire.net.transport.Address;
import dev.tickwire.net.transport.Loop;
import dev.tickwire.net.transport.Network;
import dev.tickwire.net.transport.TransportOptions;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** The real network. */
public final class SocketNetwork implements Network {
    private final boolean sharing;
    private @Nullable NettyLoop shared;

    public SocketNetwork(boolean sharing) {
        this.sharing = sharing;
    }

    @Override
    public synchronized Loop openLoop(String name, boolean daemon) {
        if (!sharing || !daemon) {
            return new NettyLoop(name, daemon);
        }
        if (shared == null || !shared.share()) {
            shared = new NettyLoop(name, true);
        }
        return shared;
    }

    @Override
    public Listening listen(Address address, TransportOptions options, List<Loop> loops, Acceptor acceptor)
            throws IOException {
        InetSocketAddress at = new InetSocketAddress(address.host(), address.port());
        if (at.isUnresolved()) {
            throw new IOException("The host name is unknown");
        }
        List<NettyLoop> workers = loops.stream().map(NettyLoop.class::cast).toList();
        ChannelFuture bound =
                transport(address, options).listen(at, workers, acceptor).awaitUninterruptibly();
        if (!bound.isSuccess()) {
            throw new IOException(Failures.describe(bound.cause()), bound.cause());
        }
        Channel listener = bound.channel();
        return new Listening(
                address.withPort(((InetSocketAddress) listener.localAddress()).getPort()), listener::close);
    }

    private static StreamTransport transport(Address address, TransportOptions options) {
        if (address.isBuiltIn() && !address.scheme().equals("tcp")) {
            throw new IllegalArgumentException("There is no transport for " + address.scheme());
        }
        return new StreamTransport(address, options);
    }

    @Override
    public Subscription connect(Address address, TransportOptions options, Loop loop, Dialer dialer) {
        Attempt attempt = new Attempt(address, options, (NettyLoop) loop, dialer);
        InetAddress literal = NetUtil.createInetAddressFromIpAddressString(address.host());
        if (literal != null) {
            loop.execute(() -> attempt.dial(new InetSocketAddress(literal, address.port())));
        } else {
            // Looking a name up blocks, and the loop may be serving other clients.
            Thread lookup = new Thread(
                    () -> {
                        InetSocketAddress found = new InetSocketAddress(address.host(), address.port());
                        loop.execute(() -> attempt.dial(found));
                    },
                    "tickwire-lookup");
            lookup.setDaemon(true);
            lookup.start();
        }
        return attempt;
    }

    @Override
    public boolean await(Future<?> future, Duration timeout) {
        try {
            future.get(timeout.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException | TimeoutException e) {
            // The caller asked only whether it is done.
        }
        return future.isDone();
    }

    /** Makes sure that the dialer hears at most once, and not after cancelling. */
    private static final class Attempt implements Subscription, Dialer {
        private final Address address;
        private final TransportOptions options;
        private final NettyLoop loop;
        private final Dialer dialer;
        private @Nullable Channel socket;
        private boolean over;

        Attempt(Address address, TransportOptions options, NettyLoop loop, Dialer dialer) {
            this.address = address;
            this.options = options;
            this.loop = loop;
            this.dialer = dialer;
        }

        void dial(InetSocketAddress to) {
            if (to.isUnresolved()) {
                unreachable("The host name is unknown");
            } else if (!over) {
                try {
                    ChannelFuture connecting = transport(address, options).connect(to, loop, this);
                    socket = connecting.channel();
                    connecting.addListener(outcome -> {
                        if (!outcome.isSuccess()) {
                            unreachable(Failures.describe(outcome.cause()));
                        }
                    });
                } catch (RuntimeException e) {
                    unreachable(Failures.describe(e));
                }
            }
        }

        private void unreachable(String why) {
            onFailed(new CloseReason(CloseReason.Code.UNREACHABLE, why));
        }

        @Override
        public void onLink(Link link) {
            if (over) {
                link.abort();
            } else {
                over = true;
                dialer.onLink(link);
            }
        }

        @Override
        public void onFailed(CloseReason reason) {
            if (!over) {
                cancel();
                dialer.onFailed(reason);
            }
        }

        @Override
        public void cancel() {
            boolean connecting = !over;
            over = true;
            if (connecting && socket != null) {
                socket.close();
            }
        }
    }
}
