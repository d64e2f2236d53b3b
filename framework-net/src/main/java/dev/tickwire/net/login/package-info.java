/** The built-in requests with which a client registers and logs in. A server answers them with framework-server. */
@NullMarked
package dev.tickwire.net.login;

import org.jspecify.annotations.NullMarked;
