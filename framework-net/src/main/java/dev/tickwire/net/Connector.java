package dev.tickwire.net;

import dev.tickwire.core.event.Subscription;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.CloseReason.Code;
import dev.tickwire.core.session.Link;
import dev.tickwire.net.transport.Address;
import dev.tickwire.net.transport.Loop;
import dev.tickwire.net.transport.Network;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Gets a client a link: the first time by trying its addresses once each, and after a break by going round them with
 * growing pauses until it is stopped. It lives on the client's loop.
 */
final class Connector implements Network.Dialer {
    private static final long FIRST_PAUSE_MS = 100;
    private static final long LONGEST_PAUSE_MS = 2000;
    /** Blocked UDP is silent, so an address with another behind it gets less time. */
    private static final Duration TIME_WITH_FALLBACK = Duration.ofSeconds(2);
    /** A server that let us connect is there, so a first handshake that broke off is tried again. */
    private static final int BROKEN_HANDSHAKES = 2;

    /** Hears on the loop. */
    interface Listener {
        /** Returns what stops the handshake. When that ends, call {@link #succeeded} or {@link #handshakeFailed}. */
        Subscription onLink(Link link);

        void onGaveUp(CloseReason reason);
    }

    private final ClientSettings settings;
    private final Loop loop;
    private final List<Address> addresses;
    private final Listener listener;
    private final SplittableRandom random;
    private final List<String> failures = new ArrayList<>();
    private Subscription step = () -> {};
    private Subscription deadline = () -> {};
    private Code firstFailure = Code.UNREACHABLE;
    private boolean resuming;
    private boolean pausing;
    private volatile Address address;
    private int index;
    private int brokenHandshakes;
    private long pauseMs;
    private long connectedAt;

    Connector(ClientSettings settings, Loop loop, List<Address> addresses, Listener listener) {
        this.settings = settings;
        this.loop = loop;
        this.addresses = addresses;
        this.listener = listener;
        this.address = addresses.get(0);
        // Clients that lost a server together should not return together. In virtual time this is repeatable.
        this.random = new SplittableRandom(loop.nowNanos());
    }

    /** The one in use, or being tried. Any thread. */
    Address address() {
        return address;
    }

    void dial() {
        stop();
        Duration time = settings.session().limits.handshakeTimeout();
        boolean hurry = index + 1 < addresses.size() && pauseMs < LONGEST_PAUSE_MS;
        Duration limit = hurry && TIME_WITH_FALLBACK.compareTo(time) < 0 ? TIME_WITH_FALLBACK : time;
        deadline = loop.after(
                limit, () -> onFailed(new CloseReason(Code.UNREACHABLE, "No answer in " + limit.toMillis() + " ms")));
        address = addresses.get(index);
        step = settings.network().connect(address, settings.transport(), loop, this);
    }

    /** Starts again after a break: at once, unless the last link was short-lived. */
    void redial() {
        if (loop.nowNanos() - connectedAt > FIRST_PAUSE_MS * 1_000_000) {
            pauseMs = 0;
            dial();
        } else {
            pause();
        }
    }

    /** Cuts a pause short. */
    void hurry() {
        if (pausing) {
            dial();
        }
    }

    void stop() {
        step.cancel();
        deadline.cancel();
        step = () -> {};
        pausing = false;
    }

    @Override
    public void onLink(Link link) {
        deadline.cancel();
        step = listener.onLink(link);
    }

    void succeeded() {
        step = () -> {};
        resuming = true;
        connectedAt = loop.nowNanos();
    }

    void handshakeFailed(String cause, boolean timedOut) {
        if (!resuming && !timedOut && brokenHandshakes++ < BROKEN_HANDSHAKES) {
            pause();
        } else {
            onFailed(new CloseReason(Code.UNREACHABLE, cause));
        }
    }

    @Override
    public void onFailed(CloseReason reason) {
        stop();
        if (resuming) {
            index = (index + 1) % addresses.size();
            pause();
            return;
        }
        firstFailure = firstFailure == Code.UNREACHABLE ? reason.code() : firstFailure;
        failures.add(addresses.get(index).withFingerprint(null) + ": " + reason.message());
        if (index + 1 < addresses.size()) {
            index++;
            dial();
        } else {
            listener.onGaveUp(new CloseReason(firstFailure, "Cannot connect to " + String.join("; nor to ", failures)));
        }
    }

    private void pause() {
        stop();
        pauseMs = Math.min(LONGEST_PAUSE_MS, Math.max(FIRST_PAUSE_MS, 2 * pauseMs));
        step = loop.after(Duration.ofMillis(random.nextLong(pauseMs / 2, pauseMs)), this::dial);
        pausing = true;
    }
}
