/** Tank battle, as the launcher sees it. */
@NullMarked
package dev.tickwire.examples.tank;

import org.jspecify.annotations.NullMarked;
