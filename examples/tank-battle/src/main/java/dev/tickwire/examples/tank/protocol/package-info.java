/** The messages of tank battle. */
@NullMarked
package dev.tickwire.examples.tank.protocol;

import org.jspecify.annotations.NullMarked;
