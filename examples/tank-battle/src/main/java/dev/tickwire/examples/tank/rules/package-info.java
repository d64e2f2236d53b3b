/** Maps, driving, shells, bots and the referee. Nothing here knows of a screen or a connection. */
@NullMarked
package dev.tickwire.examples.tank.rules;

import org.jspecify.annotations.NullMarked;
