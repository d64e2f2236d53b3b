/** Metrics, health checks and a live page, over HTTP. It needs {@code io.micrometer:micrometer-registry-prometheus}. */
@NullMarked
package dev.tickwire.server.admin;

import org.jspecify.annotations.NullMarked;
