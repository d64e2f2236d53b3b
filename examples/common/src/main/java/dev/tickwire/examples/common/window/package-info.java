/** The libGDX window and the theme that the games share. */
@NullMarked
package dev.tickwire.examples.common.window;

import org.jspecify.annotations.NullMarked;
