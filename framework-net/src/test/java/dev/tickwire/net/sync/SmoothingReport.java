package dev.tickwire.net.sync;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** Prints the table and draws the plot of docs/state-sync.md. Its name keeps it out of the ordinary test run. */
class SmoothingReport {
    static final List<Integer> ROUND_TRIPS = List.of(50, 150, 300);

    private static final int WIDTH = 260;
    private static final int HEIGHT = 170;
    private static final int FRAMES = 130;

    private final StringBuilder svg = new StringBuilder();

    @Test
    void write() throws IOException {
        List<SmoothingTrial> trials =
                ROUND_TRIPS.stream().map(SmoothingTrial::new).toList();
        for (Smoothing method : Smoothing.values()) {
            StringBuilder row = new StringBuilder("| `" + method + "` |");
            trials.forEach(trial -> row.append(format(" %.2f |", trial.error(method))));
            trials.forEach(trial -> row.append(format(" %.1f |", trial.jerk(method) / 1000)));
            System.out.println(row);
        }

        add("<svg xmlns='http://www.w3.org/2000/svg' width='900' height='500' font-family='sans-serif'"
                + " font-size='13' fill='#333'><rect width='900' height='500' fill='white'/>");
        legend(50, "#999", "true position");
        for (Smoothing method : Smoothing.values()) {
            legend(
                    200 + 130 * List.of(Smoothing.values()).indexOf(method),
                    colour(method),
                    method.name().toLowerCase(Locale.ROOT));
        }
        for (int i = 0; i < trials.size(); i++) {
            int left = 50 + i * (WIDTH + 25);
            plotSwerve(trials.get(i), left, ROUND_TRIPS.get(i));
            plotTradeOff(trials.get(i), left);
        }
        add("<text transform='translate(20 150) rotate(-90)' text-anchor='middle'>sideways position</text>");
        add("<text transform='translate(14 365) rotate(-90)' text-anchor='middle'>jerk, 1000 units/s³</text></svg>");
        Files.writeString(Path.of("../docs/images/smoothing.svg"), svg);
    }

    private static String colour(Smoothing method) {
        return switch (method) {
            case SNAP -> "#d1495b";
            case FOLLOW -> "#e0912f";
            case FORECAST -> "#2a9d6f";
            case BUFFERED -> "#2f6fd0";
        };
    }

    private void legend(int left, String colour, String name) {
        add("<rect x='%d' y='14' width='22' height='5' fill='%s'/>", left, colour);
        add("<text x='%d' y='21'>%s</text>", left + 28, name);
    }

    private void plotSwerve(SmoothingTrial trial, int left, int roundTrip) {
        add("<text x='%d' y='54' font-weight='bold'>%d ms round trip</text>", left, roundTrip);
        frame(left, 62, format("%.1f seconds of a swerve", FRAMES * SmoothingTrial.FRAME_SECONDS));
        line(trial.truth, left, "#999", 4);
        trial.drawn.forEach((method, path) -> line(path, left, colour(method), 1.5));
    }

    private void line(List<Vec> path, int left, String colour, double width) {
        StringBuilder points = new StringBuilder();
        for (int i = 0; i <= FRAMES; i++) {
            points.append(format(
                    "%d,%.1f ",
                    left + i * WIDTH / FRAMES, 150 - 17 * path.get(i + 40).y()));
        }
        add("<polyline points='%s' fill='none' stroke='%s' stroke-width='%.1f'/>", points, colour, width);
    }

    private void plotTradeOff(SmoothingTrial trial, int left) {
        int bottom = 280 + HEIGHT;
        frame(left, 280, "");
        add("<text x='%d' y='%d' text-anchor='middle'>mean error, units</text>", left + WIDTH / 2, bottom + 34);
        for (int error = 0; error <= 4; error++) {
            add("<text x='%d' y='%d' text-anchor='middle'>%d</text>", left + 60 * error, bottom + 16, error);
        }
        for (int power = 0; power <= 2; power++) {
            int y = bottom - 25 - 50 * power;
            add("<path d='M%d %d h%d' stroke='#e4e4e4'/>", left, y, WIDTH);
            add(
                    "<text x='%d' y='%d' font-size='11' text-anchor='end'>%.0f</text>",
                    left - 3, y + 4, Math.pow(10, power));
        }
        for (Smoothing method : Smoothing.values()) {
            add(
                    "<circle cx='%.1f' cy='%.1f' r='6' fill='%s'/>",
                    left + 60 * trial.error(method),
                    bottom - 25 - 50 * Math.log10(trial.jerk(method) / 1000),
                    colour(method));
        }
    }

    private void frame(int left, int top, String caption) {
        add("<rect x='%d' y='%d' width='%d' height='%d' fill='none' stroke='#bbb'/>", left, top, WIDTH, HEIGHT);
        add("<text x='%d' y='%d' text-anchor='middle'>%s</text>", left + WIDTH / 2, top + HEIGHT + 18, caption);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private void add(String pattern, Object... values) {
        svg.append(format(pattern, values)).append('\n');
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
