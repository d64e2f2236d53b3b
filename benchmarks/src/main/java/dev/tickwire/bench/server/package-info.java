/** The servers under test, each a program of its own. */
@NullMarked
package dev.tickwire.bench.server;

import org.jspecify.annotations.NullMarked;
