/** The lockstep messages. Not for games to use. */
@NullMarked
package dev.tickwire.lockstep.internal;

import org.jspecify.annotations.NullMarked;
