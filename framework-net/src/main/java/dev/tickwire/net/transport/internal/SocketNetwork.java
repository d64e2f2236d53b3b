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
import io.netty.util.concurrent.Promise;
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
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The real network. */
public final class SocketNetwork implements Network {
    private static final Logger LOG = LoggerFactory.getLogger(SocketNetwork.class);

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
        Transport transport = transport(address, options);
        Credentials credentials = address.isEncrypted() ? CertificateStore.open(options) : null;
        Address announced = credentials == null ? address : announce(address, credentials, options);
        List<NettyLoop> workers = loops.stream().map(NettyLoop.class::cast).toList();
        ChannelFuture bound =
                transport.listen(at, credentials, workers, acceptor).awaitUninterruptibly();
        Channel listener = bound.channel();
        if (!bound.isSuccess()) {
            throw new IOException(Failures.describe(bound.cause()), bound.cause());
        }
        return new Listening(
                announced.withPort(((InetSocketAddress) listener.localAddress()).getPort()), listener::close);
    }

    /** A certificate from an authority is not pinned, since renewing it would lock clients out. */
    private static Address announce(Address address, Credentials credentials, TransportOptions options)
            throws IOException {
        String fingerprint = credentials.fingerprint();
        if (address.fingerprint() != null && !fingerprint.equals(address.fingerprint())) {
            throw new IOException("The certificate has another fingerprint, " + fingerprint);
        }
        return options.certificateFile() == null ? address.withFingerprint(fingerprint) : address;
    }

    private static Transport transport(Address address, TransportOptions options) {
        Platform.BEST.requireSupport(options);
        if (!address.scheme().equals("quic")) {
            return new StreamTransport(address, options);
        }
        MissingArtifact.requireClass("io.netty.handler.codec.quic.Quic", "QUIC", "io.netty:netty-codec-classes-quic");
        return new QuicTransport(address, options);
    }

    @Override
    public void checkClient(List<Address> addresses, TransportOptions options) {
        if (options.trustFile() != null) {
            Trust.authorities(options);
        }
        for (int i = 0; i < addresses.size(); i++) {
            try {
                transport(addresses.get(i), options);
                return;
            } catch (MissingArtifact e) {
                if (i == addresses.size() - 1) {
                    throw e;
                }
                LOG.warn("Falling back to {}: {}", addresses.get(i + 1), e.getMessage());
            }
        }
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
    private static final class Attempt implements Subscription {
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
                    start(to.getAddress().isAnyLocalAddress() ? onThisMachine(to) : to);
                } catch (RuntimeException e) {
                    unreachable(Failures.describe(e));
                }
            }
        }

        /** A server that listens on every interface announces an address that not every system can connect to. */
        private static InetSocketAddress onThisMachine(InetSocketAddress wildcard) {
            return new InetSocketAddress(InetAddress.getLoopbackAddress(), wildcard.getPort());
        }

        private void start(InetSocketAddress to) {
            Trust trust = address.isEncrypted() ? new Trust(address, options) : null;
            Promise<NettyLink> opened = loop.netty().newPromise();
            socket = transport(address, options).connect(to, trust, loop, opened);
            opened.addListener(outcome -> {
                String distrust = trust == null ? null : trust.refusal();
                if (opened.isSuccess()) {
                    onLink(opened.getNow());
                } else if (distrust != null) {
                    onFailed(new CloseReason(CloseReason.Code.UNTRUSTED, distrust));
                } else {
                    unreachable(Failures.describe(opened.cause()));
                }
            });
        }

        private void unreachable(String why) {
            onFailed(new CloseReason(CloseReason.Code.UNREACHABLE, why));
        }

        private void onLink(Link link) {
            if (over) {
                link.abort();
            } else {
                over = true;
                dialer.onLink(link);
            }
        }

        private void onFailed(CloseReason reason) {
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
                NettyLink.drop(socket);
            }
        }
    }
}
