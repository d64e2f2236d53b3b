package dev.tickwire.examples.snake.rules;

/** What a player can tell a snake. Without an order it carries on. */
public sealed interface Order {
    /** Turns toward a heading, in degrees from 0 to 359, counter-clockwise from east. */
    record Steer(int heading, boolean boost) implements Order {}

    /** Asks for a dead snake to be born again. */
    record Revive() implements Order {}
}
