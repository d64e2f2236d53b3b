package dev.tickwire.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Link;
import dev.tickwire.net.testkit.TestNetwork;
import dev.tickwire.net.transport.Network;
import java.time.Duration;

/** One end of a link, which sends what it is given and ignores what it hears. */
final class RawEnd implements Network.Dialer, Link.Receiver {
    static final int STREAM = 0;
    static final int DATAGRAM = 1;

    Link link;

    /** A short native frame, in which ' stands for a double quote. */
    static byte[] frame(String content) {
        return ((char) content.length() + content.replace('\'', '"')).getBytes(UTF_8);
    }

    void play(byte[] input, TestNetwork network) {
        network.await(() -> link != null);
        for (Pieces.Piece piece : Pieces.split(input)) {
            if (piece.kind() % 2 == DATAGRAM) {
                link.sendDatagram(piece.bytes());
            } else {
                link.write(piece.bytes());
                link.flush();
            }
            network.advance(Duration.ofMillis(1));
        }
        link.close();
        link = null;
    }

    @Override
    public void onLink(Link opened) {
        link = opened;
        link.setReceiver(this);
    }

    @Override
    public void onFailed(CloseReason reason) {
        throw new AssertionError(reason);
    }

    @Override
    public void onBytes(byte[] bytes, int offset, int length) {}

    @Override
    public void onClosed(String cause) {}
}
