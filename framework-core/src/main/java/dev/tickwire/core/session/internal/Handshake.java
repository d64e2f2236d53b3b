package dev.tickwire.core.session.internal;

import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.session.CloseReason;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The first frame in each direction of a connection. */
public sealed interface Handshake {
    int WIRE_VERSION = 1;

    byte[] toFrame();

    /**
     * What a side can take. It is sent once, when the session begins.
     *
     * @param names the sender's types, in the order of their ids
     */
    record Offer(String version, int maxMessageBytes, List<String> names) {
        private static FrameWriter write(@Nullable Offer offer, FrameWriter out) {
            if (offer != null) {
                out.text(offer.version).varint(offer.maxMessageBytes).varint(offer.names.size());
                offer.names.forEach(out::text);
            }
            return out;
        }

        static @Nullable Offer read(FrameReader in) throws IOException {
            if (in.remaining() == 0) {
                return null;
            }
            String version = Frames.oneLine(in.text());
            int maxMessageBytes = in.number(Integer.MAX_VALUE);
            List<String> names = new ArrayList<>();
            for (int left = in.number(Protocol.MAX_TYPES); left > 0; left--) {
                names.add(in.text());
            }
            return new Offer(version, maxMessageBytes, names);
        }
    }

    /**
     * The client's opening: an offer for a new session, or the token of one to resume.
     *
     * @param attempt rises with each connection, so that a delayed one cannot displace a newer
     * @param received how many reliable frames the client has
     */
    record Hello(
            String token,
            long attempt,
            long received,
            @Nullable Offer offer) implements Handshake {
        @Override
        public byte[] toFrame() {
            FrameWriter out = new FrameWriter().varint(WIRE_VERSION).text(token);
            return Offer.write(offer, out.varint(attempt).varint(received)).frame(Frames.HELLO);
        }
    }

    /**
     * The server's acceptance.
     *
     * @param token for the next resume
     * @param patienceMillis how long after a break the server may still have the session
     */
    record Welcome(
            String token,
            long received,
            long patienceMillis,
            long clockMicros,
            @Nullable Offer offer) implements Handshake {
        @Override
        public byte[] toFrame() {
            FrameWriter out = new FrameWriter().text(token).varint(received).varint(patienceMillis);
            return Offer.write(offer, out.varint(clockMicros)).frame(Frames.WELCOME);
        }
    }

    /** No session comes of this connection, and trying again will not help. */
    record Refused(CloseReason reason) implements Handshake {
        @Override
        public byte[] toFrame() {
            return Frames.close(reason);
        }
    }
}
