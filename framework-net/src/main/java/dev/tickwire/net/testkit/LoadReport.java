package dev.tickwire.net.testkit;

import java.util.Map;

/**
 * What a {@link Load} has seen since it began.
 *
 * @param online bots that are connected now; in the final report, when the time was up
 * @param inRooms those of them that are in a room
 * @param sessions how many began
 * @param failedConnects sessions that never began
 * @param lostSessions sessions that ended against the bot's will, or before the server confirmed all it was sent
 * @param resumes broken connections that came back with nothing lost
 * @param lostPings pings that got no answer
 * @param refusals messages that the server did not take, and bots that gave up
 * @param latencyMs a request's round trip through the thread that runs the bot's room
 * @param botLatenessMs how late the bots themselves ran. If it is high, they are the bottleneck and not the server
 * @param problems the reasons for failures, losses and refusals, and how often each came
 */
public record LoadReport(
        double seconds,
        int online,
        int inRooms,
        long sessions,
        long failedConnects,
        long lostSessions,
        long resumes,
        long pings,
        long lostPings,
        long refusals,
        long bytesSent,
        long bytesReceived,
        Percentiles latencyMs,
        Percentiles botLatenessMs,
        Map<String, Long> problems) {

    /** Each is at most 1% too high, and all are 0 if nothing was measured. */
    public record Percentiles(double p50, double p90, double p99, double p999, double max) {}

    /** Whether every bot connected, kept its session and had every ping answered. */
    public boolean isLossless() {
        return sessions > 0 && failedConnects == 0 && lostSessions == 0 && lostPings == 0;
    }
}
