/** What a deterministic game implements, and the tools that compare its states. */
@NullMarked
package dev.tickwire.lockstep.sim;

import org.jspecify.annotations.NullMarked;
