/** Real sockets, on Netty. Not for users. */
@NullMarked
package dev.tickwire.net.transport.internal;

import org.jspecify.annotations.NullMarked;
