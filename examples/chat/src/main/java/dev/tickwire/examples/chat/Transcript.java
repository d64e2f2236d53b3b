package dev.tickwire.examples.chat;

import static java.util.stream.Collectors.joining;

import dev.tickwire.examples.chat.Chat.Said;
import dev.tickwire.net.room.MemberInfo;
import dev.tickwire.net.room.RoomEvent.Entered;
import dev.tickwire.net.room.RoomEvent.Left;
import dev.tickwire.net.room.RoomEvent.MemberJoined;
import dev.tickwire.net.room.RoomEvent.MemberLeft;
import java.util.Set;

/** What happens in a room, as lines for people to read. */
final class Transcript {
    static final Set<Class<?>> TYPES =
            Set.of(Said.class, Entered.class, MemberJoined.class, MemberLeft.class, Left.class);

    private Transcript() {}

    /** The line for a message of one of the {@link #TYPES}. */
    static String line(Object message) {
        if (message instanceof Said said) {
            return "<" + said.name() + "> " + said.text();
        } else if (message instanceof Entered entered) {
            return "* Here: " + entered.members().stream().map(MemberInfo::name).collect(joining(", "));
        } else if (message instanceof MemberJoined joined) {
            return "* " + joined.member().name() + " joined";
        } else if (message instanceof MemberLeft left) {
            return "* " + left.member().name() + " left";
        }
        return "* " + ((Left) message).reason();
    }
}
