/** A chat in which a Swing window, a web page and nc meet. */
@NullMarked
package dev.tickwire.examples.chat;

import org.jspecify.annotations.NullMarked;
