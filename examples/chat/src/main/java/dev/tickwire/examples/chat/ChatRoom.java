package dev.tickwire.examples.chat;

import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.message.Reply;
import dev.tickwire.examples.chat.Chat.Said;
import dev.tickwire.examples.chat.Chat.Say;
import dev.tickwire.examples.chat.Chat.Topic;
import dev.tickwire.net.room.Member;
import dev.tickwire.net.room.Room;
import org.jspecify.annotations.Nullable;

/** Repeats what each member says to all. It does not know what kind of client a member has. */
final class ChatRoom extends Room {
    static final int CAPACITY = 100;
    static final int MAX_NAME = 24;
    static final int MAX_TEXT = 500;

    ChatRoom(Topic topic) {
        if (!isLine(topic.name(), MAX_NAME)) {
            throw new IllegalArgumentException("A room's name has 1 to " + MAX_NAME + " characters");
        }
        rules().capacity(CAPACITY);
        onRequest(Say.class, (member, say) -> {
            if (!isLine(say.text(), MAX_TEXT)) {
                return refuse("A message is one line of 1 to " + MAX_TEXT + " characters");
            }
            broadcast(new Said(member.name(), say.text()));
            return Reply.done();
        });
    }

    @Override
    protected @Nullable Refusal checkJoin(Member candidate) {
        if (!isLine(candidate.name(), MAX_NAME)) {
            return Refusal.of(Refusal.Code.REFUSED, "A name has 1 to " + MAX_NAME + " characters");
        }
        boolean taken = members().stream()
                .anyMatch(other -> other != candidate && other.name().equalsIgnoreCase(candidate.name()));
        return taken ? Refusal.of(Refusal.Code.REFUSED, candidate.name() + " is in this room already") : null;
    }

    /** A client can leave a field out. Control characters could forge a line, or command someone's terminal. */
    private static boolean isLine(@Nullable String text, int longest) {
        return text != null
                && !text.isBlank()
                && text.length() <= longest
                && text.chars().noneMatch(Character::isISOControl);
    }
}
