package dev.tickwire.net.transport;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Settings of the transports beneath a client or a server. Immutable; a null socket option is left to the system. */
public record TransportOptions(
        boolean noDelay,
        boolean keepAlive,
        boolean reuseAddress,
        @Nullable Integer sendBufferBytes,
        @Nullable Integer receiveBufferBytes,
        @Nullable Duration linger,
        @Nullable Integer timeToLive,
        @Nullable Path certificateFile,
        @Nullable Path keyFile,
        @Nullable Path dataFolder,
        @Nullable Path trustFile,
        List<String> allowedOrigins,
        Duration handshakeTimeout,
        int maxHandshakes) {
    private static final Pattern ORIGIN = Pattern.compile("\\*|null|[a-z][a-z0-9+.-]*://[^/?#*\\s]+");

    public TransportOptions {
        within("sendBufferBytes", sendBufferBytes, 1, Integer.MAX_VALUE);
        within("receiveBufferBytes", receiveBufferBytes, 1, Integer.MAX_VALUE);
        within("linger in seconds", linger == null ? null : linger.toSeconds(), 0, 65_535);
        within("timeToLive", timeToLive, 1, 255);
        within("handshakeTimeout in ms", handshakeTimeout.toMillis(), 1, Integer.MAX_VALUE);
        within("maxHandshakes", maxHandshakes, 1, Integer.MAX_VALUE);
        if ((certificateFile == null) != (keyFile == null)) {
            throw new IllegalArgumentException("A certificate file and its key file are given together");
        }
        allowedOrigins =
                allowedOrigins.stream().map(TransportOptions::asBrowsersSendIt).toList();
    }

    private static String asBrowsersSendIt(String origin) {
        String plain = origin.toLowerCase(Locale.ROOT)
                .replaceFirst("/$", "")
                .replaceFirst("^(http://.*):80$|^(https://.*):443$", "$1$2");
        if (!ORIGIN.matcher(plain).matches()) {
            throw new IllegalArgumentException("\"" + origin + "\" is not an origin like https://example.org:8443");
        }
        return plain;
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
        private @Nullable Path certificateFile;
        private @Nullable Path keyFile;
        private @Nullable Path dataFolder;
        private @Nullable Path trustFile;
        private List<String> allowedOrigins = List.of();
        private Duration handshakeTimeout = Duration.ofSeconds(5);
        private int maxHandshakes = 1024;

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

        /** A server's certificate chain and its unencrypted PKCS #8 key, in PEM. They may be one file. */
        public Builder certificate(Path chain, Path key) {
            this.certificateFile = chain;
            this.keyFile = key;
            return this;
        }

        /** Where a server with no certificate keeps the one it generates. Without a folder, that lasts for the process. */
        public Builder dataFolder(Path folder) {
            this.dataFolder = folder;
            return this;
        }

        /** The authorities, in PEM, that a client trusts in place of the system's when an address has no fingerprint. */
        public Builder trust(Path authorities) {
            this.trustFile = authorities;
            return this;
        }

        /** Lets pages from other hosts open a WebSocket, as in {@code https://example.org}. {@code *} lets any page. */
        public Builder allowOrigins(String... origins) {
            this.allowedOrigins = List.of(origins);
            return this;
        }

        /**
         * Bounds a server's unfinished TLS, WebSocket and QUIC handshakes: by default 5 s each, and 1,024 for each
         * listener and loop. One more drops the oldest.
         */
        public Builder handshakes(Duration timeout, int maxUnfinished) {
            this.handshakeTimeout = timeout;
            this.maxHandshakes = maxUnfinished;
            return this;
        }

        public TransportOptions build() {
            return new TransportOptions(
                    noDelay,
                    keepAlive,
                    reuseAddress,
                    sendBufferBytes,
                    receiveBufferBytes,
                    linger,
                    timeToLive,
                    certificateFile,
                    keyFile,
                    dataFolder,
                    trustFile,
                    allowedOrigins,
                    handshakeTimeout,
                    maxHandshakes);
        }
    }
}
