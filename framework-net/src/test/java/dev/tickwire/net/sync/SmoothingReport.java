package dev.tickwire.net.sync;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** Prints the table and draws the plot of docs/state-sync.md. Its name keeps it out of the ordinary test run. */
class SmoothingReport {
    static final List<Integer> ROUND_TRIPS = List.of(50, 150, 300);

    private static final int WIDTH = 260;
    private static final int HEIGHT = 170;
    private static final int FRAMES = 130;

    private final BufferedImage image = new BufferedImage(930, 500, BufferedImage.TYPE_INT_RGB);
    private final Graphics2D pen = image.createGraphics();

    @Test
    void write() throws IOException {
        List<SmoothingTrial> trials =
                ROUND_TRIPS.stream().map(SmoothingTrial::new).toList();
        for (Smoothing method : Smoothing.values()) {
            System.out.print("| `" + method + "` |");
            trials.forEach(trial -> System.out.printf(Locale.ROOT, " %.2f |", trial.error(method)));
            trials.forEach(trial -> System.out.printf(Locale.ROOT, " %.1f |", trial.jerk(method) / 1000));
            System.out.println();
        }

        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 13));
        pen.fillRect(0, 0, image.getWidth(), image.getHeight());
        int left = 200;
        legend(left, Color.LIGHT_GRAY, "truth");
        for (Smoothing method : Smoothing.values()) {
            left += 120;
            legend(left, colour(method), method.name().toLowerCase(Locale.ROOT));
        }
        for (int i = 0; i < trials.size(); i++) {
            plotSwerve(trials.get(i), 60 + i * (WIDTH + 35), ROUND_TRIPS.get(i));
            plotTradeOff(trials.get(i), 60 + i * (WIDTH + 35));
        }
        pen.rotate(-Math.PI / 2);
        centred("sideways position", -147, 20);
        centred("jerk, 1000 units/s³", -365, 20);
        ImageIO.write(image, "png", new File("../docs/images/smoothing.png"));
    }

    private static Color colour(Smoothing method) {
        return new Color(
                switch (method) {
                    case SNAP -> 0xd1495b;
                    case FOLLOW -> 0xe0912f;
                    case FORECAST -> 0x2a9d6f;
                    case BUFFERED -> 0x2f6fd0;
                });
    }

    private void legend(int left, Color colour, String name) {
        pen.setColor(colour);
        pen.fillRect(left, 14, 22, 5);
        pen.setColor(Color.DARK_GRAY);
        pen.drawString(name, left + 28, 21);
    }

    private void plotSwerve(SmoothingTrial trial, int left, int roundTrip) {
        centred(roundTrip + " ms round trip", left + WIDTH / 2, 54);
        centred("time: " + FRAMES + " frames at 60 Hz", left + WIDTH / 2, 62 + HEIGHT + 18);
        line(trial.truth, left, Color.LIGHT_GRAY, 5);
        trial.drawn.forEach((method, path) -> line(path, left, colour(method), 1.5f));
        frame(left, 62);
    }

    private void line(List<Vec> path, int left, Color colour, float width) {
        Path2D line = new Path2D.Double();
        line.moveTo(left, 150 - 17 * path.get(0).y());
        for (int i = 1; i <= FRAMES; i++) {
            line.lineTo(
                    left + (double) i * WIDTH / FRAMES, 150 - 17 * path.get(i).y());
        }
        pen.setColor(colour);
        pen.setStroke(new BasicStroke(width));
        pen.draw(line);
    }

    private void plotTradeOff(SmoothingTrial trial, int left) {
        int bottom = 280 + HEIGHT;
        frame(left, 280);
        centred("mean error, units", left + WIDTH / 2, bottom + 36);
        for (int error = 0; error <= 4; error++) {
            centred(String.valueOf(error), left + 60 * error, bottom + 16);
        }
        for (int jerk = 1, y = bottom - 20; jerk <= 100; jerk *= 10, y -= 55) {
            centred(String.valueOf(jerk), left - 15, y + 5);
            pen.setColor(new Color(0xe4e4e4));
            pen.drawLine(left + 1, y, left + WIDTH - 1, y);
        }
        for (Smoothing method : Smoothing.values()) {
            double y = bottom - 20 - 55 * Math.log10(trial.jerk(method) / 1000);
            pen.setColor(colour(method));
            pen.fill(new Ellipse2D.Double(left + 60 * trial.error(method) - 6, y - 6, 12, 12));
        }
    }

    private void frame(int left, int top) {
        pen.setColor(Color.GRAY);
        pen.setStroke(new BasicStroke(1));
        pen.drawRect(left, top, WIDTH, HEIGHT);
    }

    private void centred(String text, int x, int baseline) {
        pen.setColor(Color.DARK_GRAY);
        pen.drawString(text, x - pen.getFontMetrics().stringWidth(text) / 2, baseline);
    }
}
