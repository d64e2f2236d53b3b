package dev.tickwire.bench;

import java.util.Locale;

/** The servers that can be measured. */
public enum Peer {
    TICKWIRE,
    KRYONET,
    NETTY,
    NETTY_TUNED,
    ZFOO,
    COLYSEUS;

    /** As the command line and the results spell it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
