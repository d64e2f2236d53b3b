/** Bad networks for tests: in virtual time, or laid over real sockets. */
@NullMarked
package dev.tickwire.net.testkit;

import org.jspecify.annotations.NullMarked;
