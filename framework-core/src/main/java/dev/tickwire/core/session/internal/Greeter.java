package dev.tickwire.core.session.internal;

import dev.tickwire.core.event.Scheduler;
import dev.tickwire.core.event.Subscription;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.CloseReason.Code;
import dev.tickwire.core.session.Limits;
import dev.tickwire.core.session.Link;
import java.io.IOException;

/** Waits for the first frame of a new connection, within the handshake's limits. */
public final class Greeter implements Link.Receiver, Subscription {
    /** Hears one outcome, on the link's loop. */
    public interface Listener {
        /** The link is the listener's again, with the bytes that followed. Unreadable bytes come as a refusal. */
        void onHandshake(Handshake handshake, byte[] rest);

        /** The link is gone. */
        void onFailed(String cause);
    }

    private final Link link;
    private final FrameReader reader;
    private final MemoryBudget budget;
    private final Listener listener;
    private final Subscription deadline;

    public Greeter(Link link, Scheduler loop, Limits limits, MemoryBudget budget, Listener listener) {
        this.link = link;
        this.reader = new FrameReader(limits.maxHandshakeBytes(), budget);
        this.budget = budget;
        this.listener = listener;
        this.deadline = loop.after(
                limits.handshakeTimeout(),
                () -> onClosed(
                        "No handshake within " + limits.handshakeTimeout().toMillis() + " ms"));
        link.setReceiver(this);
    }

    @Override
    public void onBytes(byte[] bytes, int offset, int length) {
        reader.feed(bytes, offset, length);
        Handshake handshake;
        try {
            if (!reader.next()) {
                reader.keepRest();
                if (budget.isExceeded()) {
                    onClosed("The server is out of memory for buffers");
                }
                return;
            }
            handshake = read(reader);
        } catch (IOException e) {
            handshake = refused(Code.PROTOCOL_ERROR, "Not a Tickwire handshake: " + e.getMessage());
        }
        deadline.cancel();
        listener.onHandshake(handshake, reader.takeRest());
    }

    private static Handshake read(FrameReader in) throws IOException {
        return switch (in.type()) {
            case Frames.HELLO -> readHello(in);
            case Frames.WELCOME ->
                new Handshake.Welcome(in.text(), in.varint(), in.varint(), in.varint(), Handshake.Offer.read(in));
            case Frames.CLOSE -> new Handshake.Refused(Frames.readClose(in));
            default -> throw new IOException("The first frame has type " + in.type());
        };
    }

    private static Handshake readHello(FrameReader in) throws IOException {
        long version = in.varint();
        if (version != Handshake.WIRE_VERSION) {
            return refused(
                    Code.VERSION_MISMATCH,
                    "The client has wire version " + version + " and the server has " + Handshake.WIRE_VERSION);
        }
        return new Handshake.Hello(in.text(), in.varint(), in.varint(), Handshake.Offer.read(in));
    }

    private static Handshake refused(Code code, String message) {
        return new Handshake.Refused(new CloseReason(code, message));
    }

    @Override
    public void onClosed(String cause) {
        cancel();
        listener.onFailed(cause);
    }

    /** Drops the connection. */
    @Override
    public void cancel() {
        deadline.cancel();
        reader.clear();
        link.abort();
    }
}
