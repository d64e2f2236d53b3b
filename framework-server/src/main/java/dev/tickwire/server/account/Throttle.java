package dev.tickwire.server.account;

import dev.tickwire.core.event.Clock;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.net.login.LoginRefusal;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Slows password guessing, and the making of accounts. A host is an IP address; for IPv6, its /64 network. */
final class Throttle {
    static final int MAX_REMEMBERED = 100_000;

    private static final Rate NAME_FROM_HOST = new Rate(5, Duration.ofSeconds(30));
    private static final Rate NAME = new Rate(30, Duration.ofSeconds(10));
    private static final Rate HOST = new Rate(100, Duration.ofSeconds(1));
    private static final Rate REGISTRATIONS = new Rate(100, Duration.ofSeconds(30));

    private final Clock clock;
    private final @Nullable Rate registrations;

    /** When each count will be back at zero. The one that rose longest ago comes first. */
    private final Map<Count, Long> forgivenAt = new LinkedHashMap<>();

    /** {@code free} attempts pass at once, and then one in each {@code period}. */
    record Rate(int free, Duration period) {}

    /** Failed logins have a name, which is empty for all names. Registrations have none. */
    private record Count(@Nullable String name, String host, Rate rate) {}

    /** Without a rate of its own for registrations, those from this machine are not counted. */
    Throttle(Clock clock, @Nullable Rate registrations) {
        this.clock = clock;
        this.registrations = registrations;
    }

    /** Returns why this login must wait, or null. */
    synchronized @Nullable Refusal checkLogin(String name, String address) {
        return check(failures(name, address), "failed logins");
    }

    synchronized void loginFailed(String name, String address) {
        raise(failures(name, address));
    }

    /** Counts a registration, or returns why it must wait. */
    synchronized @Nullable Refusal register(String address) {
        if (registrations == null && parse(address).isLoopbackAddress()) {
            return null;
        }
        List<Count> counts =
                List.of(new Count(null, hostOf(address), Objects.requireNonNullElse(registrations, REGISTRATIONS)));
        Refusal wait = check(counts, "new accounts from your address");
        if (wait == null) {
            raise(counts);
        }
        return wait;
    }

    /** The first is the strictest, so one host is stopped long before it could lock a name's owner out. */
    private static List<Count> failures(String name, String address) {
        String host = hostOf(address);
        return List.of(new Count(name, host, NAME_FROM_HOST), new Count(name, "", NAME), new Count("", host, HOST));
    }

    /** One IPv6 subscriber can take any address of a /64. */
    private static String hostOf(String address) {
        byte[] ip = parse(address).getAddress();
        return HexFormat.of().formatHex(ip, 0, Math.min(ip.length, 8));
    }

    private static InetAddress parse(String address) {
        // Netty takes no interface's name after a link-local address.
        return NetUtil.createInetAddressFromIpAddressString(address.replaceFirst("%.*", ""));
    }

    private @Nullable Refusal check(List<Count> counts, String what) {
        long now = clock.nowNanos();
        long wait = 0;
        for (Count count : counts) {
            long owed = forgivenAt.getOrDefault(count, now) - now;
            wait = Math.max(wait, owed - (count.rate.free - 1) * count.rate.period.toNanos());
        }
        return wait == 0
                ? null
                : Refusal.of(
                        LoginRefusal.TOO_MANY_ATTEMPTS,
                        "Too many " + what + "; try again in " + (long) Math.ceil(wait / 1e9) + " s");
    }

    private void raise(List<Count> counts) {
        long now = clock.nowNanos();
        for (Count count : counts) {
            long from = Math.max(now, Objects.requireNonNullElse(forgivenAt.remove(count), now));
            forgivenAt.put(count, from + count.rate.period.toNanos());
        }
        Iterator<Long> oldest = forgivenAt.values().iterator();
        while (oldest.next() <= now || forgivenAt.size() > MAX_REMEMBERED) {
            oldest.remove();
        }
    }
}
