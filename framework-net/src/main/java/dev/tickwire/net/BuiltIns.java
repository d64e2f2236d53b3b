package dev.tickwire.net;

import dev.tickwire.core.message.MessageType;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.net.login.LoginRequest;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.room.Matching;
import dev.tickwire.net.room.RoomEvent;
import dev.tickwire.net.room.RoomRequest;
import dev.tickwire.net.room.Transfer;
import java.util.List;

/** The messages that every client and server has, named apart from any game's. */
final class BuiltIns {
    private static final Protocol PROTOCOL = prefixed(Protocol.builder()
            .add(Join.class, RoomRequest.class, RoomEvent.class, LoginRequest.class, Transfer.class, Matching.class)
            .build());

    private BuiltIns() {}

    /** A protocol that has them already is kept, so that many clients can share its codecs. */
    static Protocol addTo(Protocol game) {
        return names(game).containsAll(names(PROTOCOL))
                ? game
                : game.toBuilder().include(PROTOCOL).build();
    }

    private static List<String> names(Protocol protocol) {
        return protocol.types().stream().map(MessageType::name).toList();
    }

    private static Protocol prefixed(Protocol plain) {
        Protocol.Builder builder = plain.toBuilder();
        plain.types().forEach(type -> builder.name(type.javaType(), "tw." + type.name()));
        return builder.build();
    }
}
