/** The session state machine that both ends share. It has no socket and no clock of its own. Not for users. */
@NullMarked
package dev.tickwire.core.session.internal;

import org.jspecify.annotations.NullMarked;
