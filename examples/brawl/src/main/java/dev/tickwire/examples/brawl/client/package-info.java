/** The window. */
@NullMarked
package dev.tickwire.examples.brawl.client;

import org.jspecify.annotations.NullMarked;
