package dev.tickwire.core.session.internal;

import dev.tickwire.core.message.Delivery;
import dev.tickwire.core.message.Encoded;
import dev.tickwire.core.session.internal.Outbox.Haste;

/** What a queued message is to the peer. */
public enum Purpose {
    MESSAGE,
    REQUEST,
    REPLY;

    public Haste haste(Encoded message) {
        if (message.type().delivery() == Delivery.URGENT) {
            return Haste.URGENT;
        }
        return this == MESSAGE ? Haste.NORMAL : Haste.PROMPT;
    }
}
