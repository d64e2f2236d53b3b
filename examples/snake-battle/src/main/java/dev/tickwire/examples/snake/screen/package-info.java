/** The window: its panels, its controls and its drawing. */
@NullMarked
package dev.tickwire.examples.snake.screen;

import org.jspecify.annotations.NullMarked;
