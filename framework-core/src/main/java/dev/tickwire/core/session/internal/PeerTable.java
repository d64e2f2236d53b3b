package dev.tickwire.core.session.internal;

import dev.tickwire.core.message.MessageType;
import dev.tickwire.core.message.Protocol;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A peer's type ids in terms of our own types, and what the peer can take. Immutable. */
final class PeerTable {
    private final @Nullable MessageType<?>[] byId;
    private final BitSet accepted = new BitSet();
    private final int maxMessageBytes;

    PeerTable(Protocol ours, Handshake.Offer theirs) {
        List<String> names = theirs.names();
        this.byId = new MessageType<?>[names.size()];
        this.maxMessageBytes = theirs.maxMessageBytes();
        for (int i = 0; i < byId.length; i++) {
            MessageType<?> type = ours.find(names.get(i));
            byId[i] = type;
            if (type != null) {
                accepted.set(type.index());
            }
        }
    }

    /** Null for a type that the peer declared and we do not know. */
    @Nullable
    MessageType<?> typeWithId(int id) throws IOException {
        int index = id - Frames.FIRST_MESSAGE;
        if (index < 0 || index >= byId.length) {
            throw new IOException("Type id " + id + " was not declared in the handshake");
        }
        return byId[index];
    }

    boolean accepts(MessageType<?> type) {
        return accepted.get(type.index());
    }

    int maxMessageBytes() {
        return maxMessageBytes;
    }
}
