package dev.tickwire.core.message;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.DiscardUnknownFieldsParser;
import com.google.protobuf.Message;
import com.google.protobuf.Parser;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** Protobuf's binary form, with a limit on nesting. */
final class ProtobufCodec<T> implements Codec<T> {
    private final Class<T> type;
    private final Parser<? extends Message> parser;
    private final int maxNesting;
    private final boolean canNestTooDeep;

    ProtobufCodec(Class<T> type, int maxNesting) {
        Message prototype = MessageClasses.defaultInstance(type);
        this.type = type;
        // No handler checks unknown fields, so a client could hide a megabyte in a message that is then relayed.
        this.parser = DiscardUnknownFieldsParser.wrap(prototype.getParserForType());
        this.maxNesting = maxNesting;
        this.canNestTooDeep = depth(prototype.getDescriptorForType(), new HashMap<>()) > maxNesting;
    }

    private int depth(Descriptor message, Map<Descriptor, Integer> known) {
        // Met again while it is being measured, a type is recursive.
        Integer depth = known.putIfAbsent(message, maxNesting + 1);
        if (depth != null) {
            return depth;
        }
        int deepest = 0;
        for (FieldDescriptor field : message.getFields()) {
            if (field.getJavaType() == FieldDescriptor.JavaType.MESSAGE) {
                deepest = Math.max(deepest, depth(field.getMessageType(), known));
            }
        }
        known.put(message, deepest + 1);
        return deepest + 1;
    }

    @Override
    public byte[] encode(T message) {
        byte[] bytes = ((Message) message).toByteArray();
        if (canNestTooDeep && bytes.length >= 2 * maxNesting) {
            try {
                decode(bytes, 0, bytes.length);
            } catch (IOException e) {
                throw new IllegalArgumentException(
                        type.getSimpleName() + " is nested deeper than the limit of " + maxNesting, e);
            }
        }
        return bytes;
    }

    @Override
    public T decode(byte[] bytes, int offset, int length) throws IOException {
        CodedInputStream in = CodedInputStream.newInstance(bytes, offset, length);
        in.setRecursionLimit(maxNesting - 1);
        T message = type.cast(parser.parseFrom(in));
        in.checkLastTagWas(0);
        return message;
    }
}
