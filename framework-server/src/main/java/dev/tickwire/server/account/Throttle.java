package dev.tickwire.server.account;

import dev.tickwire.core.event.Clock;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.net.login.LoginRefusal;
import java.net.InetAddress;
import java.time.Duration;
import java.util.HashMap;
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

    /** Half of the shortest queue, so that one host with a right password cannot keep the others out. */
    private static final int MOST_HASHES_PER_HOST = 256;

    private static final Rate NAME_FROM_HOST = new Rate(5, Duration.ofSeconds(30));
    private static final Rate NAME = new Rate(30, Duration.ofSeconds(10));
    private static final Rate HOST = new Rate(100, Duration.ofSeconds(1));
    private static final Rate REGISTRATIONS = new Rate(100, Duration.ofSeconds(30));

    private final Clock clock;
    private final @Nullable Rate registrations;

    /** When each count will be back at zero. The one that rose longest ago comes first. */
    private final Map<Count, Long> forgivenAt = new LinkedHashMap<>();

    private final Map<String, Integer> hashing = new HashMap<>();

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
    synchronized @Nullable Refusal checkLogin(String name, InetAddress address) {
        return check(failures(name, address), "failed logins");
    }

    synchronized void loginFailed(String name, InetAddress address) {
        raise(failures(name, address));
    }

    /** Counts a registration, or returns why it must wait. */
    synchronized @Nullable Refusal register(InetAddress address) {
        if (registrations == null && address.isLoopbackAddress()) {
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
    private static List<Count> failures(String name, InetAddress address) {
        String host = hostOf(address);
        return List.of(new Count(name, host, NAME_FROM_HOST), new Count(name, "", NAME), new Count("", host, HOST));
    }

    /** One IPv6 subscriber can take any address of a /64. */
    private static String hostOf(InetAddress address) {
        byte[] ip = address.getAddress();
        return HexFormat.of().formatHex(ip, 0, Math.min(ip.length, 8));
    }

    /** Takes a place in the queue for hashing, unless the host has its share of them. */
    synchronized boolean beginHash(InetAddress address) {
        String host = hostOf(address);
        if (!address.isLoopbackAddress() && hashing.getOrDefault(host, 0) >= MOST_HASHES_PER_HOST) {
            return false;
        }
        hashing.merge(host, 1, Integer::sum);
        return true;
    }

    synchronized void endHash(InetAddress address) {
        hashing.computeIfPresent(hostOf(address), (host, count) -> count == 1 ? null : count - 1);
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
