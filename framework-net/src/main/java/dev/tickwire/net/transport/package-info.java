/** Addresses, I/O loops, and the networks that connect them. */
@NullMarked
package dev.tickwire.net.transport;

import org.jspecify.annotations.NullMarked;
