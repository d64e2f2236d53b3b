package dev.tickwire.core.session;

import java.net.InetAddress;

/**
 * One connection, as a session needs it: a stream of bytes each way, and perhaps datagrams. A link belongs to one loop,
 * and calls its receiver there, but from inside none of its own methods except {@link #poll}.
 */
public interface Link {
    /** Says who gets what arrives from now on. */
    void setReceiver(Receiver receiver);

    /** Copies bytes into the next {@link #flush}. */
    void write(byte[] bytes, int offset, int length);

    default void write(byte[] bytes) {
        write(bytes, 0, bytes.length);
    }

    void flush();

    /** False while the network is not taking what was flushed; {@link Receiver#onWritable} follows. */
    boolean isWritable();

    /** Stops or restarts reading, which pushes back on the peer. A little may still arrive. */
    void pauseReading(boolean paused);

    /**
     * Says that input is wanted now, and next at about the same interval. A busy link may hand over what has arrived,
     * inside this call, and then leave its socket unread until the next one or {@link #stopPolling}.
     */
    default void poll() {}

    default void stopPolling() {}

    /** How long the bytes now being received waited for {@link #poll}. */
    default long waitedNanos() {
        return 0;
    }

    /** The largest datagram that can be sent now; 0 on a link without datagrams. */
    default int maxDatagram() {
        return 0;
    }

    /** Sends the array, which is the link's from then on, as one datagram. It may be lost or overtaken. */
    default void sendDatagram(byte[] datagram) {}

    /** Asks the peer for a sign of life, where the transport has its own way to. Returns whether it has. */
    default boolean probe() {
        return false;
    }

    /** Sends what was written, for a short while, and then closes. The receiver hears nothing more. */
    void close();

    /** Closes at once. The receiver hears nothing more. */
    void abort();

    InetAddress remoteHost();

    boolean isEncrypted();

    /** Hears from a link. Arrays are reused after each call. */
    interface Receiver {
        /** Bytes of the stream, split anywhere. A length of 0 is only a sign of life. */
        void onBytes(byte[] bytes, int offset, int length);

        default void onDatagram(byte[] bytes, int offset, int length) {}

        default void onWritable() {}

        /** The peer or the network ended the link. */
        void onClosed(String cause);
    }
}
