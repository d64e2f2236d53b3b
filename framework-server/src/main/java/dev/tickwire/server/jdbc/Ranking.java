package dev.tickwire.server.jdbc;

import dev.tickwire.core.session.Identity;

/**
 * A player's place on a score board.
 *
 * @param rank from 1; equal scores share a rank
 */
public record Ranking(long rank, Identity player, long score) {}
