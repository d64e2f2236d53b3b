/** Shows panels on a libGDX stage. */
@NullMarked
package dev.tickwire.ui.scene2d;

import org.jspecify.annotations.NullMarked;
