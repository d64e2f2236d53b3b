/** Helpers for Tickwire's own tests. */
@NullMarked
package dev.tickwire.testing;

import org.jspecify.annotations.NullMarked;
