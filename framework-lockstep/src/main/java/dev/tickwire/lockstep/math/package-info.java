/** Arithmetic and random numbers that give the same bits on every machine. */
@NullMarked
package dev.tickwire.lockstep.math;

import org.jspecify.annotations.NullMarked;
