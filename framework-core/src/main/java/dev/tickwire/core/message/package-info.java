/** What a game says: message types, their codecs, and replies to requests. */
@NullMarked
package dev.tickwire.core.message;

import org.jspecify.annotations.NullMarked;
