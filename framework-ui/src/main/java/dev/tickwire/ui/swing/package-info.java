/** Shows panels in a Swing window. */
@NullMarked
package dev.tickwire.ui.swing;

import org.jspecify.annotations.NullMarked;
