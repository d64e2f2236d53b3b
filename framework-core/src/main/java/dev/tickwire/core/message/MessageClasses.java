package dev.tickwire.core.message;

import com.google.protobuf.Descriptors;
import com.google.protobuf.Message;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What reflection tells about the classes that a user names. */
final class MessageClasses {
    private MessageClasses() {}

    static boolean isProtobuf(Class<?> type) {
        return Message.class.isAssignableFrom(type);
    }

    static Message defaultInstance(Class<?> type) {
        try {
            return (Message) type.getMethod("getDefaultInstance").invoke(null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(type.getName() + " is not a generated protobuf message", e);
        }
    }

    /** The message classes that a class stands for: those of a sealed type or a .proto file, or else itself. */
    static List<Class<?>> expand(Class<?> type) {
        List<Class<?>> found = new ArrayList<>();
        if (type.isSealed() && !type.isEnum()) {
            for (Class<?> permitted : type.getPermittedSubclasses()) {
                found.addAll(expand(permitted));
            }
            return found;
        }
        try {
            if (!isProtobuf(type)
                    && type.getMethod("getDescriptor").getReturnType() == Descriptors.FileDescriptor.class) {
                var file = (Descriptors.FileDescriptor)
                        type.getMethod("getDescriptor").invoke(null);
                for (Descriptors.Descriptor message : file.getMessageTypes()) {
                    found.add(generatedClass(type, message.getName()));
                }
                return found;
            }
        } catch (NoSuchMethodException e) {
            return List.of(type);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("Cannot load the messages of " + type.getName(), e);
        }
        return List.of(type);
    }

    private static Class<?> generatedClass(Class<?> outer, String name) throws ClassNotFoundException {
        for (Class<?> nested : outer.getDeclaredClasses()) {
            if (nested.getSimpleName().equals(name)) {
                return nested;
            }
        }
        String prefix = outer.getPackageName().isEmpty() ? "" : outer.getPackageName() + ".";
        return Class.forName(prefix + name, true, outer.getClassLoader());
    }

    /** The {@code R} of a class that implements {@code Request<R>}. */
    static @Nullable Class<?> replyTo(Class<?> type) {
        for (Type parent : type.getGenericInterfaces()) {
            if (parent instanceof ParameterizedType generic && generic.getRawType() == Request.class) {
                return rawClass(generic.getActualTypeArguments()[0]);
            }
            Class<?> raw = rawClass(parent);
            if (raw != null && Request.class.isAssignableFrom(raw)) {
                return replyTo(raw);
            }
        }
        return null;
    }

    private static @Nullable Class<?> rawClass(Type type) {
        Type raw = type instanceof ParameterizedType generic ? generic.getRawType() : type;
        return raw instanceof Class<?> found ? found : null;
    }
}
