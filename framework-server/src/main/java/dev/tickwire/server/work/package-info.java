/** Blocking work, kept off the event loops. */
@NullMarked
package dev.tickwire.server.work;

import org.jspecify.annotations.NullMarked;
