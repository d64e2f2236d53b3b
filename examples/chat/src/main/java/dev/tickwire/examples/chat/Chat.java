package dev.tickwire.examples.chat;

import dev.tickwire.core.message.Done;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.message.Request;
import dev.tickwire.net.room.Join;

/** The chat's messages. */
sealed interface Chat {
    Protocol PROTOCOL = Protocol.builder().add(Chat.class).build();

    /** A room's options: those who give the same name meet. */
    record Topic(String name) implements Chat {}

    record Say(String text) implements Chat, Request<Done> {}

    record Said(String name, String text) implements Chat {}

    static Join join(String room, String name) {
        return Join.orCreate("chat").withOptions(new Topic(room)).withName(name);
    }
}
