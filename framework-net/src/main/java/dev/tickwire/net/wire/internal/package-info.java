/** Sessions in formats without a handshake, and the buffer that compact messages are written in. Not for users. */
@NullMarked
package dev.tickwire.net.wire.internal;

import org.jspecify.annotations.NullMarked;
