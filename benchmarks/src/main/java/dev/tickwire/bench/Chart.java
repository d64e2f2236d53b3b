package dev.tickwire.bench;

import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Draws ratios as an SVG image: a bar from 1x on a logarithmic axis for each, with a line over its rounds' spread. */
final class Chart {
    private static final int WIDTH = 760;
    private static final int AXIS_LEFT = 150;
    private static final int AXIS_WIDTH = 450;
    private static final int TOP = 56;
    private static final int ROW = 20;

    private final StringBuilder svg = new StringBuilder();
    private final double lowest;
    private final double highest;

    private Chart(List<Result> results) {
        var range = results.stream()
                .flatMap(result -> result.ratios().stream())
                .mapToDouble(Chart::log2)
                .summaryStatistics();
        lowest = Math.min(-1, Math.floor(range.getMin()));
        highest = Math.max(1, Math.ceil(range.getMax()));
    }

    static String of(List<Result> results) {
        return new Chart(results).draw(results);
    }

    private String draw(List<Result> results) {
        long titles = results.stream().map(Result::title).distinct().count();
        long height = TOP + ROW * (results.size() + titles + 1);
        add(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif' font-size='12'>",
                WIDTH, height);
        add("<rect width='100%%' height='100%%' fill='white'/>");
        add("<text x='10' y='22' font-size='14'>Tickwire against each peer: above 1x, Tickwire is better</text>");
        for (double power = lowest; power <= highest; power++) {
            double ratio = Math.pow(2, power);
            add("<path d='M%.1f %dV%d' stroke='%s'/>", x(ratio), TOP - 4, height - 10, power == 0 ? "#555" : "#ddd");
            String label = power < 0 ? "1/" + Math.round(1 / ratio) : Math.round(ratio) + "x";
            add("<text x='%.1f' y='%d' text-anchor='middle'>%s</text>", x(ratio), TOP - 10, label);
        }
        int y = TOP;
        String title = "";
        for (Result result : results) {
            if (!result.title().equals(title)) {
                title = result.title();
                add("<text x='10' y='%d' font-weight='bold'>%s</text>", y + 14, escape(title));
                y += ROW;
            }
            bar(result, y);
            y += ROW;
        }
        return svg + "</svg>\n";
    }

    private void bar(Result result, int y) {
        add("<text x='22' y='%d'>%s</text>", y + 14, escape(result.peer()));
        Double ratio = result.ratio();
        double end = x(1);
        String label = result.status() == Status.OK ? "" : " " + result.status();
        if (ratio != null) {
            String colour = result.status() != Status.OK ? "#aaa" : ratio >= 1 ? "#2f7fc1" : "#e08a2c";
            add("<path d='M%.1f %dH%.1f' stroke='%s' stroke-width='14'/>", x(1), y + 10, x(ratio), colour);
            double high = x(Collections.max(result.ratios()));
            add("<path d='M%.1f %dH%.1f' stroke='black'/>", x(Collections.min(result.ratios())), y + 10, high);
            end = Math.max(end, high);
            label = String.format(Locale.ROOT, "%.2fx%s", ratio, label);
        }
        add("<text x='%.1f' y='%d'>%s</text>", end + 6, y + 14, label);
    }

    private double x(double ratio) {
        return AXIS_LEFT + AXIS_WIDTH * (log2(ratio) - lowest) / (highest - lowest);
    }

    private static double log2(double value) {
        return Math.log(value) / Math.log(2);
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;");
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not worth a dependency.
    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }
}
