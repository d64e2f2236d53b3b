/** Wire formats other than the native one, for peers that Tickwire did not write. */
@NullMarked
package dev.tickwire.net.wire;

import org.jspecify.annotations.NullMarked;
