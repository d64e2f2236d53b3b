/** The server's side of snake battle. */
@NullMarked
package dev.tickwire.examples.snake.room;

import org.jspecify.annotations.NullMarked;
