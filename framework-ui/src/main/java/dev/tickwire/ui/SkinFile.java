package dev.tickwire.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Reads a skin from a JSON resource, whose keys are named after the methods of {@link Control}. */
final class SkinFile {
    private SkinFile() {}

    static Control load(Class<?> panelType, String path) {
        try (InputStream bytes = panelType.getResourceAsStream(path)) {
            if (bytes == null) {
                throw new IOException("no such resource");
            }
            JsonReader in = new JsonReader(new InputStreamReader(bytes, UTF_8.newDecoder()));
            in.setStrictness(Strictness.LENIENT);
            Control skin = control(in);
            if (in.peek() != JsonToken.END_DOCUMENT) {
                throw fault("more follows the skin", in);
            }
            return skin;
        } catch (IOException | RuntimeException e) {
            String cause = e instanceof CharacterCodingException ? "save it as UTF-8" : e.getMessage();
            throw new IllegalArgumentException(
                    "Cannot load the skin " + path + " of " + panelType.getName() + ": " + cause, e);
        }
    }

    private static Control control(JsonReader in) throws IOException {
        Kind kind = null;
        // The kind may come last, and there is no control without it.
        List<Consumer<Control>> settings = new ArrayList<>();
        in.beginObject();
        while (in.hasNext()) {
            String key = in.nextName();
            if (key.equals("kind")) {
                kind = constant(Kind.values(), in);
            } else {
                settings.add(setting(key, in));
            }
        }
        if (kind == null) {
            throw fault("a control has no \"kind\"", in);
        } else if (kind == Kind.CUSTOM) {
            throw fault("a custom control is made in code; add it to a container in onShow", in);
        }
        in.endObject();
        Control control = new Control(kind);
        settings.forEach(setting -> setting.accept(control));
        return control;
    }

    private static Consumer<Control> setting(String key, JsonReader in) throws IOException {
        return switch (key) {
            case "id" -> with(in.nextString(), Control::id);
            case "text" -> with(in.nextString(), Control::setText);
            case "style" -> with(in.nextString(), Control::style);
            case "hint" -> with(in.nextString(), Control::hint);
            case "maxLength" -> with(whole(in), Control::maxLength);
            case "width" -> with(whole(in), Control::width);
            case "height" -> with(whole(in), Control::height);
            case "gap" -> with(whole(in), Control::gap);
            case "pad" -> with(whole(in), Control::pad);
            case "anchor" -> with(constant(Anchor.values(), in), Control::anchor);
            case "grow" -> in.nextBoolean() ? Control::grow : control -> {};
            case "default" -> in.nextBoolean() ? Control::asDefault : control -> {};
            case "visible" -> with(in.nextBoolean(), Control::setVisible);
            case "enabled" -> with(in.nextBoolean(), Control::setEnabled);
            case "children" -> with(children(in), Control::setChildren);
            default -> throw fault("unknown key \"" + key + "\"", in);
        };
    }

    private static <V> Consumer<Control> with(V value, BiConsumer<Control, V> setter) {
        return control -> setter.accept(control, value);
    }

    private static List<Control> children(JsonReader in) throws IOException {
        List<Control> children = new ArrayList<>();
        in.beginArray();
        while (in.hasNext()) {
            children.add(control(in));
        }
        in.endArray();
        return children;
    }

    @SuppressWarnings("UnusedException") // It says no more than we do.
    private static int whole(JsonReader in) throws IOException {
        try {
            int value = in.nextInt();
            if (value < 0) {
                throw fault(value + " is negative", in);
            }
            return value;
        } catch (NumberFormatException e) {
            throw fault("expected a whole number", in);
        }
    }

    private static <E extends Enum<E>> E constant(E[] choices, JsonReader in) throws IOException {
        String name = in.nextString();
        return Arrays.stream(choices)
                .filter(choice -> choice.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> fault(
                        "\"" + name + "\" is not one of "
                                + Arrays.toString(choices).toLowerCase(Locale.ROOT),
                        in));
    }

    /** Gson tells the line only in the reader's own description. */
    private static IOException fault(String what, JsonReader in) {
        return new IOException(what + in.toString().replace("JsonReader", ""));
    }
}
