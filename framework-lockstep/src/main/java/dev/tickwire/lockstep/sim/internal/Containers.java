package dev.tickwire.lockstep.sim.internal;

import java.io.IOException;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The shapes of lists, sets, arrays and maps: a count, then the elements. */
public final class Containers {
    private Containers() {}

    /** The elements of an array of any type. */
    public static List<Object> elements(Object array) {
        return IntStream.range(0, Array.getLength(array))
                .mapToObj(i -> Array.get(array, i))
                .toList();
    }

    static Object array(Class<?> elementType, List<?> elements) {
        Object array = Array.newInstance(elementType, elements.size());
        for (int i = 0; i < elements.size(); i++) {
            Array.set(array, i, elements.get(i));
        }
        return array;
    }

    record Sequence(Shape element, Function<Object, Collection<?>> unpack, Function<List<?>, Object> pack)
            implements Shape {
        @Override
        public void write(Object value, Sink out) {
            Collection<?> elements = unpack.apply(value);
            out.number(elements.size());
            for (Object each : elements) {
                element.writePart(each, out);
            }
        }

        @Override
        public Object read(Source in) throws IOException {
            List<@Nullable Object> elements = new ArrayList<>();
            for (int left = in.count(); left > 0; left--) {
                elements.add(element.readPart(in));
            }
            return pack.apply(elements);
        }

        @Override
        public void scan(Scan in) throws IOException {
            in.repeat(in.count(), each -> element.scanPart(in));
        }
    }

    record Dictionary(Shape keys, Shape values) implements Shape {
        @Override
        public void write(Object value, Sink out) {
            Map<Object, Object> sorted = new TreeMap<>((Map<?, ?>) value);
            out.number(sorted.size());
            sorted.forEach((key, each) -> {
                keys.write(key, out);
                values.writePart(each, out);
            });
        }

        @Override
        public Object read(Source in) throws IOException {
            Map<Object, @Nullable Object> map = new TreeMap<>();
            for (int left = in.count(); left > 0; left--) {
                map.put(in.nested(keys), values.readPart(in));
            }
            return map;
        }

        @Override
        public void scan(Scan in) throws IOException {
            in.repeat(2 * in.count(), half -> {
                if (half % 2 == 0) {
                    in.nested(keys);
                } else {
                    values.scanPart(in);
                }
            });
        }
    }
}
