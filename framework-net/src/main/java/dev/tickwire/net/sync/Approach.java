package dev.tickwire.net.sync;

/**
 * Where a line, such as a shell's, comes nearest to a path.
 *
 * @param onLine the line's nearest point; test for cover between the muzzle and here
 * @param onPath the path's nearest point
 */
public record Approach(Vec onLine, Vec onPath) {
    public double distance() {
        return onLine.distanceTo(onPath);
    }

    /** The nearest points of two segments, either of which may be a single point. */
    static Approach between(Vec lineStart, Vec lineEnd, Vec pathStart, Vec pathEnd) {
        Vec line = lineEnd.minus(lineStart);
        Vec path = pathEnd.minus(pathStart);
        Vec gap = pathStart.minus(lineStart);
        double alignment = line.dot(path);
        // Start where the endless lines pass closest, then let each segment's ends correct the other's point.
        double share = clampedRatio(
                gap.dot(line) * path.dot(path) - gap.dot(path) * alignment,
                line.dot(line) * path.dot(path) - alignment * alignment);
        Vec onPath = nearestOn(pathStart, path, lineStart.plus(line.times(share)));
        return new Approach(nearestOn(lineStart, line, onPath), onPath);
    }

    private static Vec nearestOn(Vec start, Vec span, Vec point) {
        return start.plus(span.times(clampedRatio(point.minus(start).dot(span), span.dot(span))));
    }

    private static double clampedRatio(double part, double whole) {
        return whole > 0 ? Math.max(0, Math.min(1, part / whole)) : 0;
    }
}
