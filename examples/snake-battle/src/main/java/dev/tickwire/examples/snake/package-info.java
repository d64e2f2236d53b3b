/** Snake battle's commands, and its bot. */
@NullMarked
package dev.tickwire.examples.snake;

import org.jspecify.annotations.NullMarked;
