package dev.tickwire.examples.brawl.server;

import dev.tickwire.examples.brawl.rules.Rules;
import dev.tickwire.net.room.Member;
import dev.tickwire.net.sync.EntitySet;
import org.jspecify.annotations.Nullable;

/** A player or a computer, from one fighter to the next. */
final class Contestant {
    /** An attack that the network delayed by this much does not make the next one look early. */
    private static final long JITTER_NANOS = 250_000_000;

    final String name;
    final @Nullable Member member;
    int fighter = EntitySet.NONE;
    int knockouts;
    private long readyAt;

    Contestant(String name, @Nullable Member member) {
        this.name = name;
        this.member = member;
    }

    boolean isStanding() {
        return fighter != EntitySet.NONE;
    }

    /** Starts the cooldown, or returns false if it is still running. */
    boolean trySwing(long now) {
        if (!isStanding() || now < readyAt) {
            return false;
        }
        readyAt = Math.max(readyAt, now - JITTER_NANOS) + Rules.COOLDOWN.toNanos();
        return true;
    }
}
