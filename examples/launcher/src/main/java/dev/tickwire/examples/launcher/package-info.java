/** The command line, written once for all games. */
@NullMarked
package dev.tickwire.examples.launcher;

import org.jspecify.annotations.NullMarked;
