/** Rooms: groups of players with game code of their own on the server. */
@NullMarked
package dev.tickwire.net.room;

import org.jspecify.annotations.NullMarked;
