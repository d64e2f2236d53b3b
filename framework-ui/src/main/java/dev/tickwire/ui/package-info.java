/** Panels and their controls, free of any toolkit. */
@NullMarked
package dev.tickwire.ui;

import org.jspecify.annotations.NullMarked;
