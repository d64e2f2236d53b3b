/** Several servers as one, through Redis or Valkey. It needs the optional dependency Lettuce. */
@NullMarked
package dev.tickwire.server.redis;

import org.jspecify.annotations.NullMarked;
