package dev.tickwire.core.session;

import java.time.Duration;

/** The time-outs and sizes that bound a session, and a server as a whole. Immutable; see {@link Builder} for each. */
public record Limits(
        Duration heartbeat,
        Duration silence,
        Duration resumeWindow,
        Duration handshakeTimeout,
        int maxHandshakeBytes,
        Duration requestTimeout,
        Duration closeTimeout,
        int maxMessageBytes,
        int maxQueuedBytes,
        int maxUndeliveredBytes,
        int maxLatestKeys,
        int messagesPerSecond,
        int burst,
        int maxConnections,
        int maxRooms,
        long maxBufferedBytes) {

    private static final int MIB = 1 << 20;

    public Limits {
        positive("heartbeat", heartbeat);
        positive("silence", silence);
        positive("resumeWindow", resumeWindow);
        positive("handshakeTimeout", handshakeTimeout);
        positive("requestTimeout", requestTimeout);
        positive("closeTimeout", closeTimeout);
        if (silence.compareTo(heartbeat) <= 0) {
            throw new IllegalArgumentException(
                    "silence %d ms must exceed heartbeat %d ms".formatted(silence.toMillis(), heartbeat.toMillis()));
        }
        within("maxHandshakeBytes", maxHandshakeBytes, 1024, MIB);
        within("maxMessageBytes", maxMessageBytes, 1024, 128 * MIB);
        // Back-pressure starts at half, and a sender that obeys it must never reach the whole.
        within(
                "maxQueuedBytes (three messages or more)",
                maxQueuedBytes,
                Math.max(MIB / 4, 3L * maxMessageBytes),
                512 * MIB);
        within("maxUndeliveredBytes", maxUndeliveredBytes, 1024, Integer.MAX_VALUE);
        within("maxLatestKeys", maxLatestKeys, 1, Integer.MAX_VALUE);
        within("messagesPerSecond", messagesPerSecond, 1, Integer.MAX_VALUE);
        within("burst", burst, 1, Integer.MAX_VALUE);
        within("maxConnections", maxConnections, 1, Integer.MAX_VALUE);
        within("maxRooms", maxRooms, 1, Integer.MAX_VALUE);
        within("maxBufferedBytes (maxQueuedBytes or more)", maxBufferedBytes, maxQueuedBytes, Long.MAX_VALUE);
    }

    private static void positive(String name, Duration value) {
        if (value.toMillis() < 1 || value.toDays() > 365) {
            throw new IllegalArgumentException(
                    name + " is " + value.toMillis() + " ms; it must be from 1 ms to a year");
        }
    }

    private static void within(String name, long value, long least, long most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException("%s is %d; it must be at %s"
                    .formatted(name, value, value < least ? "least " + least : "most " + most));
        }
    }

    public static Limits defaults() {
        return builder().build();
    }

    public static Builder builder() {
        return new Builder();
    }

    /** Starts from the defaults. */
    public static final class Builder {
        private Duration heartbeat = Duration.ofSeconds(2);
        private Duration silence = Duration.ofSeconds(10);
        private Duration resumeWindow = Duration.ofSeconds(30);
        private Duration handshakeTimeout = Duration.ofSeconds(5);
        private int maxHandshakeBytes = 64 * 1024;
        private Duration requestTimeout = Duration.ofSeconds(45);
        private Duration closeTimeout = Duration.ofMillis(1500);
        private int maxMessageBytes = MIB;
        private int maxQueuedBytes = 4 * MIB;
        private int maxUndeliveredBytes = 4 * MIB;
        private int maxLatestKeys = 10_000;
        private int messagesPerSecond = 1000;
        private int burst = 5000;
        private int maxConnections = 50_000;
        private int maxRooms = 20_000;
        private long maxBufferedBytes = Runtime.getRuntime().maxMemory() / 4;

        private Builder() {}

        /** How often to ping (2 s), and how long a peer may be silent (10 s) before the session is interrupted. */
        public Builder heartbeat(Duration interval, Duration silence) {
            this.heartbeat = interval;
            this.silence = silence;
            return this;
        }

        /** How long the server keeps an interrupted session (30 s). */
        public Builder resumeWindow(Duration window) {
            this.resumeWindow = window;
            return this;
        }

        /** The time (5 s) and size (64 KiB) allowed for a handshake. */
        public Builder handshake(Duration timeout, int maxBytes) {
            this.handshakeTimeout = timeout;
            this.maxHandshakeBytes = maxBytes;
            return this;
        }

        /** How long a request may take (45 s, so that it outlasts an interruption). */
        public Builder requestTimeout(Duration timeout) {
            this.requestTimeout = timeout;
            return this;
        }

        /** How long closing waits for peers to confirm (1.5 s). */
        public Builder closeTimeout(Duration timeout) {
            this.closeTimeout = timeout;
            return this;
        }

        /** The largest encoded message (1 MiB). */
        public Builder maxMessageBytes(int bytes) {
            this.maxMessageBytes = bytes;
            return this;
        }

        /** Unsent plus unacknowledged bytes per session (4 MiB). At half it is backed up; past it, too slow. */
        public Builder maxQueuedBytes(int bytes) {
            this.maxQueuedBytes = bytes;
            return this;
        }

        /** Received but undelivered bytes per session (4 MiB), at which reading pauses. */
        public Builder maxUndeliveredBytes(int bytes) {
            this.maxUndeliveredBytes = bytes;
            return this;
        }

        /** How many keys may have a {@code LATEST} value waiting, per session (10,000). */
        public Builder maxLatestKeys(int keys) {
            this.maxLatestKeys = keys;
            return this;
        }

        /** What a server reads from one session: messages a second (1,000), and in one burst (5,000). */
        public Builder inboundRate(int messagesPerSecond, int burst) {
            this.messagesPerSecond = messagesPerSecond;
            this.burst = burst;
            return this;
        }

        /** Sessions per server, interrupted ones included (50,000). */
        public Builder maxConnections(int connections) {
            this.maxConnections = connections;
            return this;
        }

        /** Rooms per server (20,000). */
        public Builder maxRooms(int rooms) {
            this.maxRooms = rooms;
            return this;
        }

        /**
         * All sessions' buffers together (a quarter of the heap). Past it the server closes the largest. Rooms may hold
         * twice as much again.
         */
        public Builder maxBufferedBytes(long bytes) {
            this.maxBufferedBytes = bytes;
            return this;
        }

        public Limits build() {
            return new Limits(
                    heartbeat,
                    silence,
                    resumeWindow,
                    handshakeTimeout,
                    maxHandshakeBytes,
                    requestTimeout,
                    closeTimeout,
                    maxMessageBytes,
                    maxQueuedBytes,
                    maxUndeliveredBytes,
                    maxLatestKeys,
                    messagesPerSecond,
                    burst,
                    maxConnections,
                    maxRooms,
                    maxBufferedBytes);
        }
    }
}
