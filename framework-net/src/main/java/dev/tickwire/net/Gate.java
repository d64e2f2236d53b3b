package dev.tickwire.net;

import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.CloseReason.Code;
import dev.tickwire.core.session.Link;
import dev.tickwire.core.session.internal.Greeter;
import dev.tickwire.core.session.internal.Handshake;
import dev.tickwire.core.session.internal.MemoryBudget;
import dev.tickwire.core.session.internal.NativeDriver;
import dev.tickwire.core.session.internal.SessionConfig;
import dev.tickwire.net.transport.Loop;
import dev.tickwire.net.transport.Network;
import dev.tickwire.net.wire.internal.BoundFormat;
import dev.tickwire.net.wire.internal.JsonLines;
import dev.tickwire.net.wire.internal.PlainDriver;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The server's half of the handshake: turns each new link into a new session, a resumed one, or a refusal. */
final class Gate {
    private final SessionConfig config;
    private final SessionTable table;
    private final Dispatcher dispatcher;
    private final BoundFormat json;
    /** Apart from the sessions' budget, or strangers could fill that and have players closed. */
    private final MemoryBudget handshakes;

    private final AtomicInteger greeting = new AtomicInteger();

    Gate(SessionConfig config, SessionTable table, Dispatcher dispatcher) {
        this.config = config;
        this.table = table;
        this.dispatcher = dispatcher;
        this.handshakes = new MemoryBudget(config.limits.maxBufferedBytes() / 4, () -> {});
        this.json = new BoundFormat(new JsonLines(config.protocol));
    }

    Network.Acceptor acceptor(@Nullable BoundFormat format) {
        return (link, loop, text) -> {
            if (text || format != null) {
                openPlain(link, loop, format == null ? json : format);
            } else {
                greet(link, loop);
            }
        };
    }

    private void openPlain(Link link, Loop loop, BoundFormat format) {
        ServerSession session = table.add(id ->
                new ServerSession(table, dispatcher, host -> new PlainDriver(id, config, host, loop, loop, format)));
        if (session == null) {
            refuse(link, format.farewell(table.whyNoPlace()));
        } else {
            ((PlainDriver) session.driver).start(link);
            session.onConfirmed();
        }
    }

    private void greet(Link link, Loop loop) {
        // Apart from the sessions' count, so that a full server still lets its own clients resume.
        if (greeting.incrementAndGet() > Math.max(config.limits.maxConnections(), 64)) {
            greeting.decrementAndGet();
            link.abort();
            return;
        }
        new Greeter(link, loop, config.limits, handshakes, new Greeter.Listener() {
            @Override
            public void onHandshake(Handshake handshake, byte[] rest) {
                greeting.decrementAndGet();
                if (handshake instanceof Handshake.Refused refused) {
                    refuse(link, refused.toFrame());
                } else if (!(handshake instanceof Handshake.Hello hello) || rest.length > 0) {
                    refuse(link, Code.PROTOCOL_ERROR, "A client opens with one HELLO, and waits for the answer");
                } else if (hello.offer() != null) {
                    open(link, loop, hello.offer());
                } else {
                    resume(link, loop, hello);
                }
            }

            @Override
            public void onFailed(String cause) {
                greeting.decrementAndGet();
            }
        });
    }

    private void open(Link link, Loop loop, Handshake.Offer offer) {
        if (!offer.version().equals(config.offer.version())) {
            refuse(
                    link,
                    Code.VERSION_MISMATCH,
                    "The client has version \"%s\" and the server has \"%s\""
                            .formatted(offer.version(), config.offer.version()));
            return;
        }
        ServerSession session = table.add(
                id -> new ServerSession(table, dispatcher, host -> new NativeDriver(id, config, host, loop, loop)));
        if (session == null) {
            refuse(link, new Handshake.Refused(table.whyNoPlace()).toFrame());
            return;
        }
        NativeDriver driver = (NativeDriver) session.driver;
        driver.meet(offer, config.limits.resumeWindow());
        welcome(link, loop, driver, 0, session.token.offer(driver.session().id()), config.offer);
    }

    /** The session may be on another loop. That one lets go of it, and then this one takes it. */
    private void resume(Link link, Loop loop, Handshake.Hello hello) {
        ServerSession session = table.find(ResumeToken.sessionOf(hello.token()));
        if (session == null || !(session.driver instanceof NativeDriver driver)) {
            refuseAsLost(link);
            return;
        }
        Parked parked = new Parked(link);
        driver.onLoop(() -> {
            boolean known = session.token.matches(hello.token());
            String next = known ? session.token.accept(driver.session().id(), hello.token(), hello.attempt()) : null;
            if (known && next == null) {
                loop.execute(link::abort);
            } else if (next == null || !driver.handOver(loop)) {
                loop.execute(() -> refuseAsLost(link));
            } else {
                loop.execute(() -> {
                    if (!session.token.isNewest(hello.attempt())) {
                        link.abort();
                    } else if (parked.gone) {
                        session.onInterrupted("The new connection broke at once");
                    } else {
                        welcome(link, loop, driver, hello.received(), next, null);
                    }
                });
            }
        });
    }

    private void welcome(
            Link link,
            Loop loop,
            NativeDriver driver,
            long peerReceived,
            String token,
            Handshake.@Nullable Offer offer) {
        // We may notice a break only when the silence is up, and the window starts then.
        long patience =
                config.limits.resumeWindow().plus(config.limits.silence()).toMillis();
        link.write(new Handshake.Welcome(token, driver.received(), patience, loop.nowNanos() / 1000, offer).toFrame());
        link.flush();
        driver.resume(link, peerReceived, new byte[0]);
    }

    private static void refuseAsLost(Link link) {
        refuse(link, Code.LOST, "The server no longer has this session");
    }

    private static void refuse(Link link, Code code, String message) {
        refuse(link, new Handshake.Refused(new CloseReason(code, message)).toFrame());
    }

    private static void refuse(Link link, byte @Nullable [] farewell) {
        if (farewell != null) {
            link.write(farewell);
        }
        link.close();
    }

    /** Minds a link between its HELLO and our answer, during which a client says nothing. */
    private static final class Parked implements Link.Receiver {
        private final Link link;
        boolean gone;

        Parked(Link link) {
            this.link = link;
            link.setReceiver(this);
        }

        @Override
        public void onBytes(byte[] bytes, int offset, int length) {
            if (length > 0) {
                gone = true;
                link.abort();
            }
        }

        @Override
        public void onClosed(String cause) {
            gone = true;
        }
    }
}
