/** The load generator, with a small client for each peer's wire. */
@NullMarked
package dev.tickwire.bench.load;

import org.jspecify.annotations.NullMarked;
