package dev.tickwire.net.transport;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Settings of the sockets beneath a client or a server. Immutable; null leaves one to the system. */
public record TransportOptions(
        boolean noDelay,
        boolean keepAlive,
        boolean reuseAddress,
        @Nullable Integer sendBufferBytes,
        @Nullable Integer receiveBufferBytes,
        @Nullable Duration linger,
        @Nullable Integer timeToLive) {

    public TransportOptions {
        within("sendBufferBytes", sendBufferBytes, 1, Integer.MAX_VALUE);
        within("receiveBufferBytes", receiveBufferBytes, 1, Integer.MAX_VALUE);
        within("linger in seconds", linger == null ? null : linger.toSeconds(), 0, 65_535);
        within("timeToLive", timeToLive, 1, 255);
    }

    private static void within(String name, @Nullable Number value, long least, long most) {
        if (value != null && (value.longValue() < least || value.longValue() > most)) {
            throw new IllegalArgumentException(
                    "%s is %s; it must be from %d to %d".formatted(name, value, least, most));
        }
    }

    public static TransportOptions defaults() {
        return builder().build();
    }

    public static Builder builder() {
        return new Builder();
    }

    /** Starts from the defaults. */
    public static final class Builder {
        private boolean noDelay = true;
        private boolean keepAlive = true;
        // On Windows the option would let another program take over a port that is in use.
        private boolean reuseAddress = !System.getProperty("os.name", "").startsWith("Windows");
        private @Nullable Integer sendBufferBytes;
        private @Nullable Integer receiveBufferBytes;
        private @Nullable Duration linger;
        private @Nullable Integer timeToLive;

        private Builder() {}

        /** {@code TCP_NODELAY}; on by default, since Tickwire gathers its own writes. */
        public Builder noDelay(boolean on) {
            this.noDelay = on;
            return this;
        }

        /** {@code SO_KEEPALIVE}; on by default, for wire formats without a heartbeat. */
        public Builder keepAlive(boolean on) {
            this.keepAlive = on;
            return this;
        }

        /** {@code SO_REUSEADDR} on TCP listeners; on by default except on Windows, so a server can restart at once. */
        public Builder reuseAddress(boolean on) {
            this.reuseAddress = on;
            return this;
        }

        public Builder sendBufferBytes(int bytes) {
            this.sendBufferBytes = bytes;
            return this;
        }

        public Builder receiveBufferBytes(int bytes) {
            this.receiveBufferBytes = bytes;
            return this;
        }

        /** {@code SO_LINGER}, in whole seconds. Sessions do not need it: closing waits for the peer to confirm. */
        public Builder linger(Duration time) {
            this.linger = time;
            return this;
        }

        /** The hop limit of outgoing packets. It needs Linux or macOS, and fails at start-up elsewhere. */
        public Builder timeToLive(int hops) {
            this.timeToLive = hops;
            return this;
        }

        public TransportOptions build() {
            return new TransportOptions(
                    noDelay, keepAlive, reuseAddress, sendBufferBytes, receiveBufferBytes, linger, timeToLive);
        }
    }
}
