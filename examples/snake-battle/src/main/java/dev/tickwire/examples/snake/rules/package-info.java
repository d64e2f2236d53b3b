/** The deterministic simulation. It knows nothing of the screen or the network, and all its lengths are fixed-point. */
@NullMarked
package dev.tickwire.examples.snake.rules;

import org.jspecify.annotations.NullMarked;
