/** Who is behind each session: accounts, guests and other identity checks. */
@NullMarked
package dev.tickwire.server.account;

import org.jspecify.annotations.NullMarked;
