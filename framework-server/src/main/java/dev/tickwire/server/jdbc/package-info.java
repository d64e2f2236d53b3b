/** Player data in SQLite, MySQL or MariaDB. */
@NullMarked
package dev.tickwire.server.jdbc;

import org.jspecify.annotations.NullMarked;
