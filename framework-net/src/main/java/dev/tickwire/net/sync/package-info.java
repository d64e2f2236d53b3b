/** State sync: smoothing of others' movement, position history, replicated entities and prediction. */
@NullMarked
package dev.tickwire.net.sync;

import org.jspecify.annotations.NullMarked;
