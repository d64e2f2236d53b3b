/** A queue that groups players by mode, team size and rating, and books a room for each match. */
@NullMarked
package dev.tickwire.server.matchmaking;

import org.jspecify.annotations.NullMarked;
