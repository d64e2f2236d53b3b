package dev.tickwire.core.session;

import java.time.Duration;

/**
 * How a session's connection is doing.
 *
 * @param roundTrip smoothed over recent heartbeats; zero before the first, and for formats without a handshake
 * @param jitter the mean deviation of the round trip
 * @param queuedBytes unsent plus unacknowledged
 */
public record SessionStats(Duration roundTrip, Duration jitter, long bytesSent, long bytesReceived, long queuedBytes) {}
