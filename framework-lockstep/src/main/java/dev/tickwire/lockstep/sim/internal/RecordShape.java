package dev.tickwire.lockstep.sim.internal;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A record's components, in the order they are declared. */
public final class RecordShape implements Shape {
    private final Field[] fields;
    private final Shape[] shapes;
    private final Constructor<?> constructor;

    RecordShape(Class<?> type) {
        RecordComponent[] components = type.getRecordComponents();
        fields = new Field[components.length];
        shapes = new Shape[components.length];
        try {
            for (int i = 0; i < components.length; i++) {
                fields[i] = type.getDeclaredField(components[i].getName());
                fields[i].setAccessible(true);
            }
            constructor = type.getDeclaredConstructor(
                    Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
            constructor.setAccessible(true);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("Cannot read the record " + type.getName(), e);
        }
    }

    /** A record's values by name. */
    public static Map<String, @Nullable Object> components(Record value) {
        Map<String, @Nullable Object> components = new LinkedHashMap<>();
        for (Field field : ((RecordShape) Shapes.cached(value.getClass())).fields) {
            components.put(field.getName(), get(field, value));
        }
        return components;
    }

    /** Apart from the constructor, because a record may contain its own type. */
    void resolve(Shapes known) {
        for (int i = 0; i < fields.length; i++) {
            Field field = fields[i];
            shapes[i] =
                    known.of(field.getGenericType(), field.getDeclaringClass().getSimpleName() + "." + field.getName());
        }
    }

    @Override
    public void write(Object value, Sink out) {
        if (fields.length == 0) {
            // Source.count() relies on every value taking a byte.
            out.number(0);
        }
        for (int i = 0; i < fields.length; i++) {
            shapes[i].writePart(get(fields[i], value), out);
        }
    }

    @Override
    public Object read(Source in) throws IOException {
        if (fields.length == 0) {
            in.index(1);
        }
        @Nullable Object[] values = new Object[fields.length];
        for (int i = 0; i < fields.length; i++) {
            values[i] = shapes[i].readPart(in);
        }
        try {
            return constructor.newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new IOException(constructor.getName() + " refused its values: " + e.getCause(), e);
        }
    }

    @Override
    public void scan(Scan in) throws IOException {
        if (fields.length == 0) {
            in.number();
        }
        in.repeat(fields.length, i -> shapes[i].scanPart(in));
    }

    private static @Nullable Object get(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
