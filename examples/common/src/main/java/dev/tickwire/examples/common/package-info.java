/** What a game gives the launcher. */
@NullMarked
package dev.tickwire.examples.common;

import org.jspecify.annotations.NullMarked;
