package dev.tickwire.lockstep.sim.internal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;

/** The shapes of values that have no fields. */
final class Scalars {
    static final Shape LONG = new Numeric(Scalars::whole, n -> n);
    static final Shape INT = new Numeric(Scalars::whole, n -> (int) n);
    static final Shape BOOLEAN = new Numeric(value -> (Boolean) value ? 1 : 0, n -> n != 0);
    static final Shape FLOAT =
            new Numeric(value -> Float.floatToIntBits((Float) value), n -> Float.intBitsToFloat((int) n));
    static final Shape DOUBLE = new Numeric(value -> Double.doubleToLongBits((Double) value), Double::longBitsToDouble);
    static final Shape STRING = new Binary(
            value -> ((String) value).getBytes(StandardCharsets.UTF_8),
            bytes -> new String(bytes, StandardCharsets.UTF_8));

    static final Map<Class<?>, Shape> BY_CLASS = Map.ofEntries(
            Map.entry(Long.class, LONG),
            Map.entry(Integer.class, INT),
            Map.entry(Short.class, new Numeric(Scalars::whole, n -> (short) n)),
            Map.entry(Byte.class, new Numeric(Scalars::whole, n -> (byte) n)),
            Map.entry(Character.class, new Numeric(value -> (Character) value, n -> (char) n)),
            Map.entry(Boolean.class, BOOLEAN),
            Map.entry(Float.class, FLOAT),
            Map.entry(Double.class, DOUBLE),
            Map.entry(String.class, STRING),
            Map.entry(byte[].class, new Binary(value -> (byte[]) value, bytes -> bytes)),
            Map.entry(int[].class, new Ints()),
            Map.entry(long[].class, new Longs()));

    private Scalars() {}

    private static long whole(Object value) {
        return ((Number) value).longValue();
    }

    record Numeric(ToLongFunction<Object> toNumber, LongFunction<Object> fromNumber) implements Shape {
        @Override
        public void write(Object value, Sink out) {
            out.number(toNumber.applyAsLong(value));
        }

        @Override
        public Object read(Source in) throws IOException {
            return fromNumber.apply(in.number());
        }

        @Override
        public void scan(Scan in) throws IOException {
            in.number();
        }
    }

    record Binary(Function<Object, byte[]> toBytes, Function<byte[], Object> fromBytes) implements Shape {
        @Override
        public void write(Object value, Sink out) {
            out.bytes(toBytes.apply(value));
        }

        @Override
        public Object read(Source in) throws IOException {
            return fromBytes.apply(in.bytes());
        }

        @Override
        public void scan(Scan in) throws IOException {
            in.bytes();
        }
    }

    /** Big states are mostly arrays of ints or longs, so those two are walked without boxing. */
    private record Ints() implements Shape {
        @Override
        public void write(Object value, Sink out) {
            int[] array = (int[]) value;
            out.number(array.length);
            for (int element : array) {
                out.number(element);
            }
        }

        @Override
        public Object read(Source in) throws IOException {
            int[] array = new int[in.count()];
            for (int i = 0; i < array.length; i++) {
                array[i] = (int) in.number();
            }
            return array;
        }

        @Override
        public void scan(Scan in) throws IOException {
            in.repeat(in.count(), each -> in.number());
        }
    }

    private record Longs() implements Shape {
        @Override
        public void write(Object value, Sink out) {
            long[] array = (long[]) value;
            out.number(array.length);
            for (long element : array) {
                out.number(element);
            }
        }

        @Override
        public Object read(Source in) throws IOException {
            long[] array = new long[in.count()];
            for (int i = 0; i < array.length; i++) {
                array[i] = in.number();
            }
            return array;
        }

        @Override
        public void scan(Scan in) throws IOException {
            in.repeat(in.count(), each -> in.number());
        }
    }
}
