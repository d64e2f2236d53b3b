package dev.tickwire.net.room.internal;

import dev.tickwire.core.message.Answer;
import dev.tickwire.core.message.MessageType;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Limits;
import dev.tickwire.core.session.Session;
import dev.tickwire.core.session.internal.Handlers;
import dev.tickwire.net.room.Room;
import dev.tickwire.net.room.RoomDirectory;
import dev.tickwire.net.transport.Loop;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a server gives its rooms.
 *
 * @param handlers gets the built-in requests
 * @param connect gets the hooks through which the server reaches the rooms
 */
public record RoomHost(
        Protocol protocol,
        Limits limits,
        List<Loop> loops,
        Map<String, Kind> kinds,
        RoomDirectory directory,
        Handlers<Session> handlers,
        Consumer<Hooks> connect) {

    /** How to make one kind of room. */
    public record Kind(@Nullable Class<?> optionsType, Function<@Nullable Object, ? extends Room> factory) {}

    /** Each that takes a session runs in the order of the session's inbox, which for a member is on its room's loop. */
    public interface Hooks {
        /** Whether the session's room has a handler for this type. */
        boolean handles(Session session, MessageType<?> type);

        @Nullable
        Answer<?> handle(Session session, MessageType<?> type, Object message);

        void onInterrupted(Session session);

        void onResumed(Session session);

        void onClosed(Session session, CloseReason reason);

        /** Begins no more rooms or matches, and completes when the last room has closed. */
        CompletableFuture<Void> drain();

        CompletableFuture<Void> close();
    }
}
