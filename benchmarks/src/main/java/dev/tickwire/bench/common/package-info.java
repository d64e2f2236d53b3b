/** What the harness, the servers and the generator agree on. It needs only the JDK. */
@NullMarked
package dev.tickwire.bench.common;

import org.jspecify.annotations.NullMarked;
