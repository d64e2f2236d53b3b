/** Sessions in formats without a handshake. Not for users. */
@NullMarked
package dev.tickwire.net.wire.internal;

import org.jspecify.annotations.NullMarked;
