/** Lockstep, measured on snake battle. */
@NullMarked
package dev.tickwire.bench.snake;

import org.jspecify.annotations.NullMarked;
