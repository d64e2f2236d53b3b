package dev.tickwire.net;

import dev.tickwire.core.event.Listeners;
import dev.tickwire.core.event.Subscription;
import dev.tickwire.core.message.MessageType;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.net.room.JoinedRoom;
import dev.tickwire.net.room.RoomEvent;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A client's listeners, and the state that they have been told of so far. Both outlast each session. */
final class ClientListeners {
    private final Protocol protocol;
    private final List<Listeners<Object>> byType;
    final Listeners<NetEvent> events = new Listeners<>();
    volatile NetManager.State state = NetManager.State.DISCONNECTED;

    volatile @Nullable JoinedRoom room;

    ClientListeners(Protocol protocol) {
        this.protocol = protocol;
        this.byType = protocol.types().stream().map(type -> new Listeners<>()).toList();
    }

    <M> Subscription add(Class<M> type, Consumer<? super M> listener) {
        List<Subscription> each = protocol.typesUnder(type).stream()
                .map(found -> byType.get(found.index()).add(message -> listener.accept(type.cast(message))))
                .toList();
        return () -> each.forEach(Subscription::cancel);
    }

    void emit(MessageType<?> type, Object message) {
        if (message instanceof RoomEvent event) {
            room = JoinedRoom.after(room, event);
        }
        byType.get(type.index()).emit(message);
    }

    void emit(NetEvent event) {
        if (event instanceof NetEvent.Connected || event instanceof NetEvent.Resumed) {
            state = NetManager.State.CONNECTED;
        } else if (event instanceof NetEvent.Interrupted) {
            state = NetManager.State.INTERRUPTED;
        } else if (!(event instanceof NetEvent.Refused)) {
            state = NetManager.State.DISCONNECTED;
            room = null;
        }
        events.emit(event);
    }
}
