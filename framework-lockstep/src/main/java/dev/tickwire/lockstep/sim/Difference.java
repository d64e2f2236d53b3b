package dev.tickwire.lockstep.sim;

import com.google.protobuf.ByteString;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import dev.tickwire.lockstep.sim.internal.Containers;
import dev.tickwire.lockstep.sim.internal.MessageShape;
import dev.tickwire.lockstep.sim.internal.RecordShape;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One field in which two states differ.
 *
 * @param path such as {@code tanks[2].health}
 * @param expected the value as text; "absent" for a null, or an element that only the other state has
 */
public record Difference(String path, String expected, String actual) {
    private static final int MOST = 16;
    private static final int LONGEST_TEXT = 200;

    /** The first 16 differences, in the order of the fields. */
    public static List<Difference> between(Object expected, Object actual) {
        List<Difference> found = new ArrayList<>();
        compare(new ArrayDeque<>(), expected, actual, found);
        return List.copyOf(found);
    }

    private static void compare(
            Deque<String> path, @Nullable Object expected, @Nullable Object actual, List<Difference> found) {
        if (found.size() == MOST || Objects.deepEquals(expected, actual)) {
            return;
        }
        Map<String, @Nullable Object> left = parts(expected);
        Map<String, @Nullable Object> right = parts(actual);
        boolean otherCase = expected instanceof Record && !expected.getClass().isInstance(actual);
        if (left == null || right == null || otherCase) {
            String place = String.join("", path).replaceFirst("^\\.", "");
            found.add(new Difference(text(place), text(expected), text(actual)));
            return;
        }
        Set<String> steps = new LinkedHashSet<>(left.keySet());
        steps.addAll(right.keySet());
        for (String step : steps) {
            path.addLast(step);
            compare(path, left.get(step), right.get(step), found);
            path.removeLast();
        }
    }

    /** A value's parts, by the step that leads to each; null if it has no parts. */
    private static @Nullable Map<String, @Nullable Object> parts(@Nullable Object value) {
        Map<String, @Nullable Object> parts = new LinkedHashMap<>();
        if (value instanceof Record record) {
            RecordShape.components(record).forEach((name, part) -> parts.put("." + name, part));
        } else if (value instanceof Message message) {
            for (FieldDescriptor field : message.getDescriptorForType().getFields()) {
                parts.put("." + field.getName(), field(message, field));
            }
        } else if (value instanceof Map<?, ?> map) {
            new TreeMap<>(map).forEach((key, part) -> parts.put("[" + key + "]", part));
        } else if (value instanceof Set<?> set) {
            set.stream().sorted().forEach(member -> parts.put("[" + member + "]", "present"));
        } else if (value instanceof Collection<?> list) {
            list.forEach(part -> parts.put("[" + parts.size() + "]", part));
        } else if (value instanceof ByteString bytes) {
            return parts(bytes.toByteArray());
        } else {
            return value != null && value.getClass().isArray() ? parts(Containers.elements(value)) : null;
        }
        return parts;
    }

    private static @Nullable Object field(Message message, FieldDescriptor field) {
        if (!field.isMapField()) {
            return field.hasPresence() && !message.hasField(field) ? null : message.getField(field);
        }
        FieldDescriptor value = field.getMessageType().findFieldByNumber(2);
        Map<Object, Object> map = new TreeMap<>();
        MessageShape.entries(message, field).forEach((key, entry) -> map.put(key, entry.getField(value)));
        return map;
    }

    /** One short line, since the value may come from a client and go into a log. */
    private static String text(@Nullable Object value) {
        if (value == null) {
            return "absent";
        }
        String text = String.valueOf(value.getClass().isArray() ? Containers.elements(value) : value);
        String shown = text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "..." : text;
        return shown.replaceAll("\\p{Cntrl}", " ");
    }

    @Override
    public String toString() {
        return path + " is " + actual + ", expected " + expected;
    }
}
