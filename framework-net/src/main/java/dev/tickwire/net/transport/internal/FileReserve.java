package dev.tickwire.net.transport.internal;

import com.sun.management.UnixOperatingSystemMXBean;
import io.netty.channel.Channel;
import io.netty.channel.unix.UnixChannel;
import java.lang.management.ManagementFactory;

/** A process's last file handles, which it needs to load classes, write logs and save games. */
final class FileReserve {
    private static final int HANDLES = 64;

    /** 0 where the system states none. */
    final long limit = ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix
            ? unix.getMaxFileDescriptorCount()
            : 0;

    /** Unix hands out the lowest free number, so a high one means that all below it are taken. */
    boolean isTakenBy(Channel socket) {
        return limit > HANDLES
                && socket instanceof UnixChannel unix
                && unix.fd().intValue() >= limit - HANDLES;
    }
}
