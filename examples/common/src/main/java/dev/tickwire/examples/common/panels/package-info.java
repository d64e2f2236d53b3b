/** Panels that every game needs. They use no toolkit. */
@NullMarked
package dev.tickwire.examples.common.panels;

import org.jspecify.annotations.NullMarked;
