/** The walk over a value's fields that encodings and checksums share. Not for games to use. */
@NullMarked
package dev.tickwire.lockstep.sim.internal;

import org.jspecify.annotations.NullMarked;
