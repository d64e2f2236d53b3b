package dev.tickwire.core.session.internal;

import dev.tickwire.core.message.MessageType;
import dev.tickwire.core.message.Protocol;
import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A peer's type ids in terms of our own types, and what the peer can take. Immutable. */
final class PeerTable {
    private final @Nullable MessageType<?>[] byId;
    /** The ids past as many as we have types. Apart, so that a long list of strange names costs nothing to keep. */
    private final Map<Integer, MessageType<?>> further = new HashMap<>();

    private final int declared;
    private final BitSet accepted = new BitSet();
    private final int maxMessageBytes;

    PeerTable(Protocol ours, Handshake.Offer theirs) {
        List<String> names = theirs.names();
        this.declared = names.size();
        this.byId = new MessageType<?>[Math.min(declared, ours.types().size())];
        this.maxMessageBytes = theirs.maxMessageBytes();
        for (int i = 0; i < declared; i++) {
            MessageType<?> type = ours.find(names.get(i));
            if (type == null || accepts(type)) {
                continue;
            }
            accepted.set(type.index());
            if (i < byId.length) {
                byId[i] = type;
            } else {
                further.put(i, type);
            }
        }
    }

    /** Null for a type that the peer declared and we do not know. */
    @Nullable
    MessageType<?> typeWithId(int id) throws IOException {
        int index = id - Frames.FIRST_MESSAGE;
        if (index < 0 || index >= declared) {
            throw new IOException("Type id " + id + " was not declared in the handshake");
        }
        return index < byId.length ? byId[index] : further.get(index);
    }

    boolean accepts(MessageType<?> type) {
        return accepted.get(type.index());
    }

    int maxMessageBytes() {
        return maxMessageBytes;
    }
}
