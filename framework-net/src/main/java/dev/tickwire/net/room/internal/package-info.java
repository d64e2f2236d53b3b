/** Where a server and its rooms meet. Not for users. */
@NullMarked
package dev.tickwire.net.room.internal;

import org.jspecify.annotations.NullMarked;
