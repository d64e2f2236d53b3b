package dev.tickwire.lockstep.sim.internal;

import com.google.protobuf.ByteString;
import com.google.protobuf.Descriptors.EnumValueDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A protobuf message's declared fields, by number. Protobuf's own bytes may differ between equal messages. */
public final class MessageShape implements Shape {
    private record Part(FieldDescriptor field, Shape shape) {}

    private final Message prototype;
    private final List<Part> parts = new ArrayList<>();

    MessageShape(Message prototype) {
        this.prototype = prototype;
    }

    /** A map field's entries, sorted by key. */
    public static Map<Object, Message> entries(Message message, FieldDescriptor map) {
        FieldDescriptor key = map.getMessageType().findFieldByNumber(1);
        Map<Object, Message> sorted = new TreeMap<>();
        for (Object entry : (List<?>) message.getField(map)) {
            sorted.put(((Message) entry).getField(key), (Message) entry);
        }
        return sorted;
    }

    /** Apart from the constructor, because a message may contain its own type. */
    void resolve(Shapes known) {
        prototype.getDescriptorForType().getFields().stream()
                .sorted(Comparator.comparingInt(FieldDescriptor::getNumber))
                .forEach(field -> parts.add(new Part(field, shapeOf(field, known))));
    }

    private Shape shapeOf(FieldDescriptor field, Shapes known) {
        return switch (field.getJavaType()) {
            case INT -> Scalars.INT;
            case LONG -> Scalars.LONG;
            case FLOAT -> Scalars.FLOAT;
            case DOUBLE -> Scalars.DOUBLE;
            case BOOLEAN -> Scalars.BOOLEAN;
            case STRING -> Scalars.STRING;
            case BYTE_STRING -> new Scalars.Binary(value -> ((ByteString) value).toByteArray(), ByteString::copyFrom);
            case ENUM ->
                new Scalars.Numeric(
                        value -> ((EnumValueDescriptor) value).getNumber(),
                        number -> field.getEnumType().findValueByNumberCreatingIfUnknown((int) number));
            case MESSAGE ->
                known.message(
                        prototype.newBuilderForType().newBuilderForField(field).getDefaultInstanceForType());
        };
    }

    @Override
    public void write(Object value, Sink out) {
        Message message = (Message) value;
        if (parts.isEmpty()) {
            out.number(0);
        }
        for (Part part : parts) {
            FieldDescriptor field = part.field();
            if (field.isRepeated()) {
                var elements =
                        field.isMapField() ? entries(message, field).values() : (List<?>) message.getField(field);
                out.number(elements.size());
                elements.forEach(element -> part.shape().write(element, out));
            } else if (field.hasPresence() && !message.hasField(field)) {
                out.number(0);
            } else {
                if (field.hasPresence()) {
                    out.number(1);
                }
                part.shape().write(message.getField(field), out);
            }
        }
    }

    @Override
    public Object read(Source in) throws IOException {
        Message.Builder builder = prototype.newBuilderForType();
        if (parts.isEmpty()) {
            in.index(1);
        }
        for (Part part : parts) {
            FieldDescriptor field = part.field();
            if (field.isRepeated()) {
                for (int left = in.count(); left > 0; left--) {
                    builder.addRepeatedField(field, in.nested(part.shape()));
                }
            } else if (!field.hasPresence() || in.index(2) == 1) {
                builder.setField(field, in.nested(part.shape()));
            }
        }
        return builder.build();
    }

    @Override
    public void scan(Scan in) throws IOException {
        if (parts.isEmpty()) {
            in.number();
        }
        in.repeat(parts.size(), i -> {
            Part part = parts.get(i);
            if (part.field().isRepeated()) {
                in.repeat(in.count(), each -> in.nested(part.shape()));
            } else if (!part.field().hasPresence() || in.number() != 0) {
                in.nested(part.shape());
            }
        });
    }
}
