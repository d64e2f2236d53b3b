/** The client, {@link dev.tickwire.net.NetManager}, and the server, {@link dev.tickwire.net.NetServer}. */
@NullMarked
package dev.tickwire.net;

import org.jspecify.annotations.NullMarked;
