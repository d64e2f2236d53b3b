/** Sessions: ordered, acknowledged conversations that outlive their sockets. */
@NullMarked
package dev.tickwire.core.session;

import org.jspecify.annotations.NullMarked;
