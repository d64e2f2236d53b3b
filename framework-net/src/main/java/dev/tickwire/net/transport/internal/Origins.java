package dev.tickwire.net.transport.internal;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Which web pages may open a WebSocket. A browser lets any page connect anywhere, with the visitor's place in the
 * network, and only says where the page came from.
 */
final class Origins {
    private static final Pattern HOST = Pattern.compile("(?:https?://)?(\\[[0-9a-f:.]+]|[a-z0-9._-]+)(?::\\d+)?");

    private Origins() {}

    /** {@code origin} and {@code host} are the request's headers; {@code loopback} is whether it came over loopback. */
    static boolean allow(@Nullable String origin, String host, boolean loopback, List<String> listed) {
        if (origin == null || listed.contains("*") || listed.contains(origin.toLowerCase(Locale.ROOT))) {
            return true;
        }
        String page = origin.contains("://") ? nameIn(origin) : null;
        String server = nameIn(host);
        if (page == null || server == null) {
            return false;
        }
        // The owner of any other name can point it at 127.0.0.1, and so be on the "same host" as a local server.
        return loopback ? isThisMachine(page) && isThisMachine(server) : page.equals(server);
    }

    private static @Nullable String nameIn(String header) {
        Matcher match = HOST.matcher(header.toLowerCase(Locale.ROOT));
        return match.matches() ? match.group(1) : null;
    }

    private static boolean isThisMachine(String name) {
        InetAddress literal = NetUtil.createInetAddressFromIpAddressString(name);
        return literal == null ? name.equals("localhost") : literal.isLoopbackAddress() || literal.isAnyLocalAddress();
    }
}
