/** The room that decides every step, hit and knockout. */
@NullMarked
package dev.tickwire.examples.brawl.server;

import org.jspecify.annotations.NullMarked;
