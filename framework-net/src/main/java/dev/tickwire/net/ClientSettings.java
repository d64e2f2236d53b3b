package dev.tickwire.net;

import dev.tickwire.core.session.internal.SessionConfig;
import dev.tickwire.net.transport.Network;
import dev.tickwire.net.transport.TransportOptions;
import dev.tickwire.net.wire.internal.BoundFormat;
import java.util.Map;
import java.util.concurrent.Executor;

/**
 * What each session of one client is made with.
 *
 * @param home runs listeners and completes futures
 */
record ClientSettings(
        SessionConfig session,
        Network network,
        TransportOptions transport,
        Map<String, BoundFormat> formats,
        Executor home,
        boolean plaintextPasswords) {}
