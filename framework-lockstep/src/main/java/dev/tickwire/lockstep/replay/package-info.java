/** Recorded matches: read, played and verified. */
@NullMarked
package dev.tickwire.lockstep.replay;

import org.jspecify.annotations.NullMarked;
