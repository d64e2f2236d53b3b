/** Brawl: a world that the server owns. */
@NullMarked
package dev.tickwire.examples.brawl;

import org.jspecify.annotations.NullMarked;
