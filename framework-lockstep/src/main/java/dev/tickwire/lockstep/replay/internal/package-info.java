/** The bytes of frames and replay files. Not for games to use. */
@NullMarked
package dev.tickwire.lockstep.replay.internal;

import org.jspecify.annotations.NullMarked;
