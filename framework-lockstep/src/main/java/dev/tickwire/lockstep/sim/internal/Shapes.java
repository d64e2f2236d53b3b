package dev.tickwire.lockstep.sim.internal;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Internal;
import com.google.protobuf.Message;
import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Finds the shape of a type by reflection, or says why it has none. */
final class Shapes {
    private static final ClassValue<Shape> CACHE = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            return new Shapes().of(type, type.getSimpleName());
        }
    };

    private final Map<Class<?>, Shape> records = new HashMap<>();
    private final Map<Descriptor, Shape> messages = new HashMap<>();

    private Shapes() {}

    static Shape cached(Class<?> type) {
        return CACHE.get(type);
    }

    Shape of(Type type, String place) {
        Shape shape = type instanceof Class<?> plain
                ? plain(plain, place)
                : type instanceof ParameterizedType generic ? container(generic, place) : null;
        if (shape == null) {
            throw new IllegalArgumentException(
                    ("%s is a %s, which lockstep cannot walk. Use primitives, strings, enums,"
                                    + " records, sealed interfaces, protobuf messages, arrays, List, or Map and Set with"
                                    + " Comparable keys")
                            .formatted(place, type.getTypeName()));
        }
        return shape;
    }

    private @Nullable Shape plain(Class<?> type, String place) {
        Shape scalar = Scalars.BY_CLASS.get(MethodType.methodType(type).wrap().returnType());
        if (scalar != null) {
            return type.isPrimitive() ? new Primitive(scalar) : scalar;
        } else if (type.isEnum()) {
            List<?> constants = List.of(type.getEnumConstants());
            return new Scalars.Numeric(constants::indexOf, n -> constants.get(Math.toIntExact(n)));
        } else if (type.isArray()) {
            Class<?> element = type.getComponentType();
            return new Containers.Sequence(
                    of(element, place), Containers::elements, all -> Containers.array(element, all));
        } else if (type.isRecord()) {
            return record(type);
        } else if (type.isSealed()) {
            // Reflection promises no order.
            List<Class<?>> cases = Arrays.stream(type.getPermittedSubclasses())
                    .sorted(Comparator.comparing(Class::getName))
                    .toList();
            return new Choice(cases, cases.stream().map(each -> of(each, place)).toList());
        } else if (Message.class.isAssignableFrom(type)) {
            return message(Internal.getDefaultInstance(type.asSubclass(Message.class)));
        }
        return null;
    }

    private @Nullable Shape container(ParameterizedType type, String place) {
        Class<?> raw = (Class<?>) type.getRawType();
        Type[] arguments = type.getActualTypeArguments();
        if (raw == List.class || raw == ArrayList.class) {
            return new Containers.Sequence(of(arguments[0], place), list -> (List<?>) list, list -> list);
        }
        boolean sortable = arguments[0] instanceof Class<?> key && Comparable.class.isAssignableFrom(key);
        if (sortable && raw.isAssignableFrom(TreeMap.class)) {
            return new Containers.Dictionary(of(arguments[0], place), of(arguments[1], place));
        } else if (sortable && raw.isAssignableFrom(TreeSet.class) && !raw.isAssignableFrom(List.class)) {
            return new Containers.Sequence(
                    of(arguments[0], place), set -> new TreeSet<>((Collection<?>) set), TreeSet::new);
        }
        return null;
    }

    private Shape record(Class<?> type) {
        Shape known = records.get(type);
        if (known != null) {
            return known;
        }
        RecordShape shape = new RecordShape(type);
        records.put(type, shape);
        shape.resolve(this);
        return shape;
    }

    Shape message(Message prototype) {
        Shape known = messages.get(prototype.getDescriptorForType());
        if (known != null) {
            return known;
        }
        MessageShape shape = new MessageShape(prototype);
        messages.put(prototype.getDescriptorForType(), shape);
        shape.resolve(this);
        return shape;
    }

    /** A scalar that cannot be null, and so needs no mark of presence. */
    private record Primitive(Shape scalar) implements Shape {
        @Override
        public void write(Object value, Sink out) {
            scalar.write(value, out);
        }

        @Override
        public Object read(Source in) throws IOException {
            return scalar.read(in);
        }

        @Override
        public void scan(Scan in) throws IOException {
            scalar.scan(in);
        }

        @Override
        public void writePart(@Nullable Object value, Sink out) {
            write(Objects.requireNonNull(value), out);
        }

        @Override
        public Object readPart(Source in) throws IOException {
            return read(in);
        }

        @Override
        public void scanPart(Scan in) throws IOException {
            scan(in);
        }
    }

    /** A sealed type: the place of the case among those it permits, by name, then the case. */
    private record Choice(List<Class<?>> cases, List<Shape> shapes) implements Shape {
        @Override
        public void write(Object value, Sink out) {
            int index = 0;
            while (!cases.get(index).isInstance(value)) {
                index++;
            }
            out.number(index);
            shapes.get(index).write(value, out);
        }

        @Override
        public Object read(Source in) throws IOException {
            return shapes.get(in.index(cases.size())).read(in);
        }

        @Override
        public void scan(Scan in) throws IOException {
            Shape chosen = shapes.get(in.choice(cases.size()));
            in.repeat(1, once -> chosen.scan(in));
        }
    }
}
