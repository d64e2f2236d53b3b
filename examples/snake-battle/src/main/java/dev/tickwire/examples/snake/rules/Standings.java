package dev.tickwire.examples.snake.rules;

import java.util.Comparator;
import java.util.List;

/** The leaderboard, best first, and the result of a match. */
public record Standings(List<Line> lines) {
    /** One snake's score. */
    public record Line(int slot, String name, int score, boolean computer) {}

    static Standings of(List<Snake> snakes) {
        return new Standings(snakes.stream()
                .map(snake -> new Line(snake.slot(), snake.name(), snake.score(), snake.isComputer()))
                .sorted(Comparator.comparingInt(Line::score).reversed())
                .toList());
    }

    /** Counts from 1. Equal scores share a place. */
    public int place(int score) {
        return 1 + (int) lines.stream().filter(line -> line.score() > score).count();
    }
}
