/** Deterministic lockstep: {@link dev.tickwire.lockstep.CmdModule} on clients, {@link dev.tickwire.lockstep.LockstepRoom} on the server. */
@NullMarked
package dev.tickwire.lockstep;

import org.jspecify.annotations.NullMarked;
