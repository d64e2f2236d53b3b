/** A long, rough run against a server with little memory. */
@NullMarked
package dev.tickwire.examples.launcher.soak;

import org.jspecify.annotations.NullMarked;
