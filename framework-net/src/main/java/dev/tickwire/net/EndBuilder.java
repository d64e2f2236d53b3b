package dev.tickwire.net;

import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.session.Limits;
import dev.tickwire.net.transport.Address;
import dev.tickwire.net.transport.Network;
import dev.tickwire.net.transport.TransportOptions;
import dev.tickwire.net.wire.WireFormat;
import dev.tickwire.net.wire.internal.BoundFormat;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The settings that both ends of a connection have. {@code B} is the builder itself. */
public abstract class EndBuilder<B> {
    final Protocol protocol;
    final Map<String, BoundFormat> formats = new HashMap<>();
    Limits limits = Limits.defaults();
    TransportOptions transport = TransportOptions.defaults();
    Network network = Network.sockets();

    EndBuilder(Protocol game) {
        this.protocol = BuiltIns.addTo(game);
    }

    abstract B self();

    public B limits(Limits limits) {
        this.limits = limits;
        return self();
    }

    public B transport(TransportOptions options) {
        this.transport = options;
        return self();
    }

    /** Replaces real sockets, as with a {@code TestNetwork} or {@link Network#sharedSockets()}. */
    public B network(Network network) {
        this.network = network;
        return self();
    }

    /** Makes {@code scheme://host:port} mean this format, over TCP. */
    public B format(String scheme, WireFormat format) {
        if (Address.parse(scheme + "://localhost:0").isBuiltIn()) {
            throw new IllegalArgumentException("The scheme " + scheme + " is built in; choose another for the format");
        }
        formats.put(scheme.toLowerCase(Locale.ROOT), new BoundFormat(format));
        return self();
    }

    /** Null for the native format. */
    static @Nullable BoundFormat formatOf(Address address, Map<String, BoundFormat> formats) {
        BoundFormat format = formats.get(address.scheme());
        if (format == null && !address.isBuiltIn()) {
            throw new IllegalArgumentException("The scheme of " + address
                    + " is unknown; use tcp, tls, ws, wss or quic, or register a WireFormat with format()");
        }
        return format;
    }
}
