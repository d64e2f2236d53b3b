/** The harness: it runs each server beside the load generator and compares what they cost. */
@NullMarked
package dev.tickwire.bench;

import org.jspecify.annotations.NullMarked;
