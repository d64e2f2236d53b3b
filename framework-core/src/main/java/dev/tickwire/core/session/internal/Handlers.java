package dev.tickwire.core.session.internal;

import dev.tickwire.core.message.Answer;
import dev.tickwire.core.message.MessageType;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.session.MessageHandler;
import dev.tickwire.core.session.RequestHandler;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The handlers of a server or a room, by message class. {@code S} is the sender. */
public final class Handlers<S> {
    /** A handler of either kind. A message handler answers null. */
    public interface Handler<S> {
        @Nullable
        Answer<?> handle(S sender, Object message);
    }

    private final Map<Class<?>, Handler<S>> declared = new LinkedHashMap<>();
    private @Nullable Protocol protocol;
    private @Nullable Handler<S>[] byIndex = newTable(0);

    public <M> void onMessage(Class<M> type, MessageHandler<S, ? super M> handler) {
        declare(type, (sender, message) -> {
            handler.handle(sender, type.cast(message));
            return null;
        });
    }

    public <Q, R> void onRequest(Class<Q> type, RequestHandler<S, Q, R> handler) {
        declare(
                type,
                (sender, request) -> Objects.requireNonNull(
                        handler.handle(sender, type.cast(request)), "A request handler must reply or refuse"));
    }

    private void declare(Class<?> type, Handler<S> handler) {
        if (declared.putIfAbsent(type, handler) != null) {
            throw new IllegalArgumentException(type.getSimpleName() + " has a handler already");
        }
        if (protocol != null) {
            bind(protocol);
        }
    }

    /** Checks that each handler's class is in the protocol. A handler for an interface serves types without their own. */
    public void bind(Protocol types) {
        @Nullable Handler<S>[] table = newTable(types.types().size());
        declared.forEach((declaredClass, handler) -> {
            for (MessageType<?> type : types.typesUnder(declaredClass)) {
                table[type.index()] = declared.getOrDefault(type.javaType(), handler);
            }
        });
        protocol = types;
        byIndex = table;
    }

    public @Nullable Handler<S> find(MessageType<?> type) {
        return byIndex[type.index()];
    }

    @SuppressWarnings("unchecked")
    private static <S> @Nullable Handler<S>[] newTable(int size) {
        return (Handler<S>[]) new Handler<?>[size];
    }
}
