package dev.tickwire.examples.brawl.client;

import com.badlogic.gdx.graphics.g2d.BitmapFont;
import dev.tickwire.examples.brawl.rules.Rules;
import dev.tickwire.net.sync.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Sparks, rising numbers and the shake of the camera. None of it is known to the server. */
final class Effects {
    private static final double LIFE_SECONDS = 0.7;

    private record Spark(Vec from, Vec to, double radius, int colour, double bornAt) {}

    private record Word(String text, Vec from, int colour, double bornAt) {}

    private final SplittableRandom random = new SplittableRandom();
    private final List<Spark> sparks = new ArrayList<>();
    private final List<Word> words = new ArrayList<>();
    private double now;
    private double shake;

    void burst(Vec at, int colour, int count, double spread) {
        for (int i = 0; i < count; i++) {
            Vec to = Rules.ahead(at, random.nextDouble(360), spread * random.nextDouble(0.3, 1));
            sparks.add(new Spark(at, to, spread / random.nextDouble(8, 16), colour, now));
        }
    }

    void say(String text, Vec at, int colour) {
        words.add(new Word(text, at, colour, now));
    }

    void shake(double distance) {
        shake = Math.max(shake, distance);
    }

    void update(float seconds) {
        now += seconds;
        shake *= Math.exp(-10 * seconds);
        sparks.removeIf(spark -> age(spark.bornAt) >= 1);
        words.removeIf(word -> age(word.bornAt) >= 1);
    }

    Vec cameraOffset() {
        return new Vec(Math.sin(now * 71), Math.cos(now * 53)).times(shake);
    }

    void draw(Brush brush, BitmapFont font) {
        for (Spark spark : sparks) {
            double left = 1 - age(spark.bornAt);
            brush.colour(spark.colour, 2 * left)
                    .disc(spark.to.toward(spark.from, left * left * left), spark.radius * left);
        }
        for (Word word : words) {
            double age = age(word.bornAt);
            brush.colour(word.colour, 3 * (1 - age)).text(font, word.text, word.from.plus(new Vec(0, 85 + 35 * age)));
        }
    }

    private double age(double bornAt) {
        return (now - bornAt) / LIFE_SECONDS;
    }
}
