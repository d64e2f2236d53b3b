/** Each feature beside its nearest siblings, through the API that users call, with both ends in this process. */
@NullMarked
package dev.tickwire.bench.features;

import org.jspecify.annotations.NullMarked;
