/** Time, timers and listeners. */
@NullMarked
package dev.tickwire.core.event;

import org.jspecify.annotations.NullMarked;
