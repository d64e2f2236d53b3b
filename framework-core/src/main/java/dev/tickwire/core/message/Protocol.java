package dev.tickwire.core.message;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The message types of a game. Peers match types by name, so there are no ids to keep and order does not matter.
 * Immutable.
 *
 * <pre>{@code
 * Protocol protocol = Protocol.builder()
 *         .add(Play.class, Chat.class)
 *         .latest(Position.class, Position::tankId)
 *         .build();
 * }</pre>
 */
public final class Protocol {
    /** The most types that one protocol can hold. */
    public static final int MAX_TYPES = 4096;

    private final String version;
    private final int maxNesting;
    private final Map<Class<?>, Declaration<?>> declarations;
    private final List<MessageType<?>> types;
    private final Map<Class<?>, MessageType<?>> byClass = new HashMap<>();
    private final Map<String, MessageType<?>> byName = new HashMap<>();
    private final Json json;

    private Protocol(
            String version, int maxNesting, Map<Class<?>, Declaration<?>> declarations, Set<Class<?>> checked) {
        if (declarations.size() > MAX_TYPES) {
            throw new IllegalArgumentException(declarations.size() + " types exceed the limit of " + MAX_TYPES);
        }
        this.version = version;
        this.maxNesting = maxNesting;
        this.declarations = declarations;
        this.json = new Json(this, maxNesting);
        List<Declaration<?>> sorted = new ArrayList<>(declarations.values());
        sorted.sort(Comparator.comparing(Declaration::name));
        List<MessageType<?>> built = new ArrayList<>();
        for (Declaration<?> declaration : sorted) {
            MessageType<?> type = resolve(declaration, built.size(), checked.contains(declaration.javaType()));
            MessageType<?> rival = byName.put(type.name(), type);
            if (rival != null) {
                throw new IllegalArgumentException("%s and %s share the wire name %s; give one another with name()"
                        .formatted(rival.javaType().getName(), type.javaType().getName(), type.name()));
            }
            byClass.put(type.javaType(), type);
            built.add(type);
        }
        this.types = List.copyOf(built);
    }

    private <T> MessageType<T> resolve(Declaration<T> declaration, int index, boolean checked) {
        Class<T> type = declaration.javaType();
        Codec<T> codec = declaration.codec();
        if (codec == null && MessageClasses.isProtobuf(type)) {
            codec = new ProtobufCodec<>(type, maxNesting);
        } else if (codec == null && (type.isRecord() || type.isEnum())) {
            if (!checked) {
                json.check(type);
            }
            codec = json.codec(type);
        } else if (codec == null) {
            throw new IllegalArgumentException(
                    type.getName() + " is not a record, an enum or a protobuf message; add it with a Codec");
        }
        return new MessageType<>(declaration, index, codec);
    }

    public static Builder builder() {
        return new Builder();
    }

    /** A builder that starts with this protocol's types, version and nesting limit. */
    public Builder toBuilder() {
        return builder().version(version).maxNesting(maxNesting).include(this);
    }

    public String version() {
        return version;
    }

    /** Every type, sorted by name. */
    public List<MessageType<?>> types() {
        return types;
    }

    public @Nullable MessageType<?> find(String name) {
        return byName.get(name);
    }

    /** Returns the type of a message, or throws if it was not added. */
    public MessageType<?> typeOf(Object message) {
        MessageType<?> exact = byClass.get(message.getClass());
        return exact != null ? exact : inheritedType(message);
    }

    private MessageType<?> inheritedType(Object message) {
        return types.stream()
                .filter(type -> type.javaType().isInstance(message))
                .findFirst()
                .orElseThrow(() -> missing(message.getClass()));
    }

    /** Returns the type with this class, or throws if it was not added. */
    @SuppressWarnings("unchecked")
    public <T> MessageType<T> type(Class<T> javaType) {
        MessageType<?> type = byClass.get(javaType);
        if (type == null) {
            throw missing(javaType);
        }
        return (MessageType<T>) type;
    }

    /** Returns the types that are, extend or implement this class, or throws if there are none. */
    public List<MessageType<?>> typesUnder(Class<?> parent) {
        List<MessageType<?>> found = types.stream()
                .filter(type -> parent.isAssignableFrom(type.javaType()))
                .toList();
        if (found.isEmpty()) {
            throw missing(parent);
        }
        return found;
    }

    private static IllegalArgumentException missing(Class<?> type) {
        return new IllegalArgumentException("%s is not in the protocol; add it with Protocol.builder().add(%s.class)"
                .formatted(type.getName(), type.getSimpleName()));
    }

    /** Encodes a message, unless it is an {@link Encoded} of this protocol already. */
    public Encoded encode(Object message) {
        if (!(message instanceof Encoded encoded)) {
            MessageType<?> type = typeOf(message);
            return new Encoded(type, message, type.encode(message));
        }
        int index = encoded.type().index();
        return index < types.size() && types.get(index) == encoded.type() ? encoded : encode(encoded.message());
    }

    /** The JSON of a record or a protobuf message. */
    public String toJson(Object message) {
        return json.write(message.getClass(), message);
    }

    /** Reads what {@link #toJson} wrote. Unknown fields are skipped and missing ones are null or zero. */
    public <T> T fromJson(String text, Class<T> type) throws IOException {
        return json.read(type, text);
    }

    @SuppressWarnings("unchecked")
    <T> @Nullable Codec<T> ownCodec(Class<T> type) {
        Declaration<T> declaration = (Declaration<T>) declarations.get(type);
        return declaration == null ? null : declaration.codec();
    }

    /** Collects types. A method that says something about a type also adds it. */
    public static final class Builder {
        private final Map<Class<?>, Declaration<?>> declarations = new LinkedHashMap<>();

        /** Checked by the protocol that they came from. Every client includes dozens, and uses few. */
        private final Set<Class<?>> included = new HashSet<>();

        private String version = "";
        private int maxNesting = 64;

        private Builder() {}

        /**
         * Adds records, enums and protobuf messages. A sealed interface, or the outer class of a {@code .proto} file,
         * adds all its types.
         */
        public Builder add(Class<?>... types) {
            for (Class<?> type : types) {
                MessageClasses.expand(type).forEach(each -> declarations.putIfAbsent(each, Declaration.of(each)));
            }
            return this;
        }

        public <T> Builder add(Class<T> type, Codec<T> codec) {
            return change(type, declared -> declared.encodedBy(codec));
        }

        /** Adds every type of another protocol, with the name, codec and delivery that it has there. */
        public Builder include(Protocol other) {
            other.types.forEach(type -> declarations.put(type.javaType(), type.declaration()));
            included.addAll(other.byClass.keySet());
            return this;
        }

        /** Sets a type's wire name, which is otherwise its simple name. */
        public Builder name(Class<?> type, String wireName) {
            if (wireName.isBlank()) {
                throw new IllegalArgumentException("The wire name of " + type.getName() + " is blank");
            }
            return change(type, declared -> declared.named(wireName));
        }

        /** Sends a type, or each type of a sealed interface, as {@link Delivery#URGENT}. */
        public Builder urgent(Class<?> type) {
            for (Class<?> each : declarations.containsKey(type) ? List.of(type) : MessageClasses.expand(type)) {
                change(each, declared -> declared.delivered(Delivery.URGENT, null));
            }
            return this;
        }

        /** Sends a type as {@link Delivery#LATEST}, each message replacing the one before. */
        public Builder latest(Class<?> type) {
            return latest(type, message -> true);
        }

        /** Sends a type as {@link Delivery#LATEST}, each message replacing the one before with an equal key. */
        public <T> Builder latest(Class<T> type, Function<? super T, ?> key) {
            return change(type, declared -> declared.delivered(Delivery.LATEST, key));
        }

        /** Peers whose versions differ are refused at the handshake. Change it only for incompatible changes. */
        public Builder version(String version) {
            this.version = version;
            return this;
        }

        /** How many levels deep a message may be. The default is 64. */
        public Builder maxNesting(int levels) {
            if (levels < 8 || levels > 512) {
                throw new IllegalArgumentException("maxNesting " + levels + " must be from 8 to 512");
            }
            this.maxNesting = levels;
            return this;
        }

        @SuppressWarnings("unchecked")
        private <T> Builder change(Class<T> type, UnaryOperator<Declaration<T>> change) {
            declarations.put(
                    type, change.apply((Declaration<T>) declarations.getOrDefault(type, Declaration.of(type))));
            return this;
        }

        public Protocol build() {
            for (Class<?> type : List.copyOf(declarations.keySet())) {
                Class<?> reply = MessageClasses.replyTo(type);
                if (reply != null && !declarations.containsKey(reply)) {
                    add(reply);
                }
            }
            return new Protocol(version, maxNesting, new LinkedHashMap<>(declarations), included);
        }
    }
}
