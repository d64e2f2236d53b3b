package dev.tickwire.net.testkit;

import dev.tickwire.net.transport.Address;
import dev.tickwire.net.transport.Network;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The listeners of a virtual network. It has no names: the scheme and the port find one. */
final class Ports {
    private final Map<String, Port> bound = new HashMap<>();
    private int lastFree = 40_000;

    record Port(List<VirtualLoop> loops, Network.Acceptor acceptor, AtomicInteger accepted) {
        VirtualLoop nextLoop() {
            return loops.get(accepted.getAndIncrement() % loops.size());
        }
    }

    Network.Listening bind(Address wanted, List<VirtualLoop> loops, Network.Acceptor acceptor) throws IOException {
        Address address = wanted.port() == 0 ? wanted.withPort(++lastFree) : wanted;
        if (find(address) != null) {
            throw new IOException("Address already in use");
        }
        Port port = new Port(loops, acceptor, new AtomicInteger());
        bound.put(key(address), port);
        return new Network.Listening(address, () -> bound.remove(key(address), port));
    }

    @Nullable
    Port find(Address address) {
        Port port = bound.get(key(address));
        return port == null || port.loops.get(0).isStopped() ? null : port;
    }

    private static String key(Address address) {
        return address.scheme() + ":" + address.port();
    }
}
