/** The tank server: a thin layer on accounts and rooms. */
@NullMarked
package dev.tickwire.examples.tank.server;

import org.jspecify.annotations.NullMarked;
