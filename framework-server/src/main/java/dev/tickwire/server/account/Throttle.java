package dev.tickwire.server.account;

import dev.tickwire.core.event.Clock;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.net.login.LoginRefusal;
import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Slows password guessing. Failures are counted against the host, the name, and the two together. The last is the
 * strictest, so one host is stopped long before it could lock a name's owner out.
 */
final class Throttle {
    private static final int MAX_REMEMBERED = 100_000;

    private final Clock clock;
    /** When each count's failures will all be forgiven. The one that failed longest ago comes first. */
    private final Map<Count, Long> forgivenAt = new LinkedHashMap<>();

    /** {@code free} failures pass at once, and then one in each {@code period}. */
    private record Count(String name, String host, int free, Duration period) {}

    Throttle(Clock clock) {
        this.clock = clock;
    }

    private static List<Count> counts(String name, String host) {
        return List.of(
                new Count(name, host, 5, Duration.ofSeconds(30)),
                new Count(name, "", 30, Duration.ofSeconds(10)),
                new Count("", host, 100, Duration.ofSeconds(1)));
    }

    /** Returns why this attempt must wait, or null. */
    synchronized @Nullable Refusal check(String name, String host) {
        long now = clock.nowNanos();
        long wait = 0;
        for (Count count : counts(name, host)) {
            long owed = forgivenAt.getOrDefault(count, now) - now;
            wait = Math.max(wait, owed - (count.free - 1) * count.period.toNanos());
        }
        return wait == 0
                ? null
                : Refusal.of(
                        LoginRefusal.TOO_MANY_ATTEMPTS,
                        "Too many failed logins; try again in " + (long) Math.ceil(wait / 1e9) + " s");
    }

    synchronized void failed(String name, String host) {
        long now = clock.nowNanos();
        for (Count count : counts(name, host)) {
            long from = Math.max(now, Objects.requireNonNullElse(forgivenAt.remove(count), now));
            forgivenAt.put(count, from + count.period.toNanos());
        }
        Iterator<Long> oldest = forgivenAt.values().iterator();
        while (oldest.next() <= now || forgivenAt.size() > MAX_REMEMBERED) {
            oldest.remove();
        }
    }
}
