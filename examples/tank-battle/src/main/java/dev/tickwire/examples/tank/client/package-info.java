/** The player's client: its panels, and the battle as it knows it. It needs no display. */
@NullMarked
package dev.tickwire.examples.tank.client;

import org.jspecify.annotations.NullMarked;
