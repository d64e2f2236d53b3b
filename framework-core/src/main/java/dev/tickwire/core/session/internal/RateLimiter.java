package dev.tickwire.core.session.internal;

/** A token bucket in one number: the time at which the peer will have paid for all it has sent. */
public final class RateLimiter {
    /** Reading resumes for this much allowance at a time, not for each message. */
    private static final long BATCH = 20_000_000;

    private final SessionConfig config;
    private long paidAt;

    RateLimiter(SessionConfig config) {
        this.config = config;
    }

    /** In sixteenths of a message. Decoding takes time by the byte, so every 4 KiB count as one more. */
    public static int costOf(int messageBytes) {
        return 16 + messageBytes / 256;
    }

    void charge(int sixteenths, long now) {
        paidAt = Math.max(paidAt, now) + config.messageCost * sixteenths / 16;
    }

    boolean allows(long now) {
        return config.messageCost == 0 || paidAt - now < config.burstAllowance;
    }

    long readyAt(long now) {
        return Math.max(now, paidAt - config.burstAllowance) + Math.min(BATCH, config.burstAllowance / 2);
    }
}
