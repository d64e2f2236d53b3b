/** The window: it draws and sounds the client's battle with libGDX. */
@NullMarked
package dev.tickwire.examples.tank.view;

import org.jspecify.annotations.NullMarked;
