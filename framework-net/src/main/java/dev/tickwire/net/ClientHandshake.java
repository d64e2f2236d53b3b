package dev.tickwire.net;

import dev.tickwire.core.event.Subscription;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Link;
import dev.tickwire.core.session.internal.Greeter;
import dev.tickwire.core.session.internal.Handshake;
import dev.tickwire.core.session.internal.NativeDriver;
import dev.tickwire.core.session.internal.SessionConfig;
import dev.tickwire.net.transport.Loop;
import java.time.Duration;

/** The client's half of the handshake, on each link of one session. */
final class ClientHandshake {
    /** Hears one outcome for each link. */
    interface Listener {
        /** Runs before any of the link's messages is delivered. */
        void onWelcome(boolean resumed);

        void onRefused(CloseReason reason);

        void onBroken(String cause, boolean timedOut);
    }

    private final SessionConfig config;
    private final Loop loop;
    private final NativeDriver driver;
    private final Listener listener;
    private String token = "";
    private long attempt;

    ClientHandshake(SessionConfig config, Loop loop, NativeDriver driver, Listener listener) {
        this.config = config;
        this.loop = loop;
        this.driver = driver;
        this.listener = listener;
    }

    Subscription greet(Link link) {
        long sentAt = loop.nowNanos();
        link.write(new Handshake.Hello(token, ++attempt, driver.received(), token.isEmpty() ? config.offer : null)
                .toFrame());
        link.flush();
        return new Greeter(link, loop, config.limits, config.budget, new Greeter.Listener() {
            @Override
            public void onHandshake(Handshake answer, byte[] rest) {
                if (answer instanceof Handshake.Welcome welcome && (welcome.offer() != null) == token.isEmpty()) {
                    onWelcome(link, welcome, rest, sentAt);
                    return;
                }
                link.abort();
                listener.onRefused(
                        answer instanceof Handshake.Refused refused
                                ? refused.reason()
                                : new CloseReason(CloseReason.Code.PROTOCOL_ERROR, "The server's handshake is wrong"));
            }

            @Override
            public void onFailed(String cause) {
                listener.onBroken(
                        cause,
                        loop.nowNanos() - sentAt
                                >= config.limits.handshakeTimeout().toNanos());
            }
        });
    }

    private void onWelcome(Link link, Handshake.Welcome welcome, byte[] rest, long sentAt) {
        Handshake.Offer offer = welcome.offer();
        if (offer != null) {
            long now = loop.nowNanos();
            // Only the server judges expiry. We keep trying until a last attempt would surely find it has.
            driver.meet(
                    offer,
                    Duration.ofMillis(Math.min(welcome.patienceMillis(), Integer.MAX_VALUE))
                            .plus(config.limits.handshakeTimeout()));
            driver.heartbeat().sample(now - sentAt, welcome.clockMicros() * 1000, now);
        }
        token = welcome.token();
        listener.onWelcome(offer == null);
        driver.resume(link, welcome.received(), rest);
    }
}
