package dev.tickwire.examples.chat;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.examples.chat.Chat.Say;
import dev.tickwire.net.room.RoomRequest;
import dev.tickwire.net.wire.Framing;
import dev.tickwire.net.wire.WireFormat;
import org.jspecify.annotations.Nullable;

/** The chat as lines of text, for {@code nc}. */
final class LineFormat implements WireFormat {
    private static final String HELP = "Type /join ROOM NAME, then talk. /leave leaves the room.";

    @Override
    public Framing framing() {
        return Framing.lines();
    }

    @Override
    public @Nullable Object decode(byte[] frame) {
        // A script that was saved on Windows may open with a byte order mark.
        String line = new String(frame, UTF_8).replace("\uFEFF", "").strip();
        if (!line.startsWith("/")) {
            return line.isEmpty() ? null : new Say(line);
        }
        String[] words = line.split("\\s+", 3);
        if (words[0].equals("/join") && words.length == 3) {
            return Chat.join(words[1], words[2]);
        }
        return line.equals("/leave") ? new RoomRequest.Leave() : Refusal.of(Refusal.Code.UNHANDLED, HELP);
    }

    @Override
    public boolean accepts(Class<?> type) {
        return Transcript.TYPES.contains(type);
    }

    @Override
    public byte[] encode(Object message) {
        return Transcript.line(message).getBytes(UTF_8);
    }

    @Override
    public byte[] refusal(Object message, Refusal refusal) {
        return ("! " + (refusal.is(Refusal.Code.UNHANDLED) ? HELP : refusal.reason())).getBytes(UTF_8);
    }

    @Override
    public byte[] farewell(CloseReason reason) {
        return ("! " + reason.message()).getBytes(UTF_8);
    }
}
