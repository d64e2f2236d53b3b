package dev.tickwire.net.transport;

import dev.tickwire.core.event.Subscription;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Link;
import dev.tickwire.net.transport.internal.SocketNetwork;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Future;

/**
 * What lies beneath a client or a server: threads, time and connections. Users pick one and pass it to a builder; the
 * test kit has others, with faults and virtual time.
 */
public interface Network {
    /** Real sockets, with a thread for each client. This is the default. */
    static Network sockets() {
        return new SocketNetwork(false);
    }

    /** Real sockets, with one thread for all the clients that are given this instance. */
    static Network sharedSockets() {
        return new SocketNetwork(true);
    }

    /** A daemon loop does not keep the JVM alive. */
    Loop openLoop(String name, boolean daemon);

    /** Starts listening. Links are spread over the loops, which this network must have opened. */
    Listening listen(Address address, TransportOptions options, List<Loop> loops, Acceptor acceptor) throws IOException;

    /**
     * Throws if a client could connect to none of these addresses, for want of an optional library, or if its options
     * cannot work.
     */
    default void checkClient(List<Address> addresses, TransportOptions options) {}

    /** Starts connecting; call it on the loop. Unless it is cancelled, the dialer hears later, once, on the loop. */
    Subscription connect(Address address, TransportOptions options, Loop loop, Dialer dialer);

    /** Waits, in this network's time, and returns whether the future is done. Never call it on a loop. */
    boolean await(Future<?> future, Duration timeout);

    /**
     * An open listener.
     *
     * @param address what clients should connect to: the real port, and the fingerprint of a generated certificate
     */
    record Listening(Address address, Subscription subscription) {}

    /** Gets each new link on its loop, and must set its receiver or close it. */
    @FunctionalInterface
    interface Acceptor {
        /** A {@code text} link is a web page's: its stream is lines of JSON. */
        void accept(Link link, Loop loop, boolean text);
    }

    /** Hears how connecting went. */
    interface Dialer {
        void onLink(Link link);

        void onFailed(CloseReason reason);
    }
}
