package dev.tickwire.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.Locale;

/** Reads a skin from a JSON resource, whose keys are named after the methods of {@link Control}. */
final class SkinFile {
    private SkinFile() {}

    static Control load(Class<?> panelType, String path) {
        try (InputStream in = panelType.getResourceAsStream(path)) {
            if (in == null) {
                throw new IOException("no such resource");
            }
            return control(JsonParser.parseReader(new InputStreamReader(in, UTF_8.newDecoder())));
        } catch (IOException | RuntimeException e) {
            throw new IllegalArgumentException(
                    "Cannot load the skin " + path + " of " + panelType.getName() + ": " + e.getMessage(), e);
        }
    }

    private static Control control(JsonElement element) {
        JsonObject json = element.getAsJsonObject();
        JsonElement kind = json.remove("kind");
        if (kind == null) {
            throw new IllegalArgumentException("a control has no \"kind\"");
        }
        Control control = new Control(constant(Kind.values(), kind));
        if (control.kind() == Kind.CUSTOM) {
            throw new IllegalArgumentException("a custom control is made in code; add it to a container in onShow");
        }
        json.asMap().forEach((key, value) -> set(control, key, value));
        return control;
    }

    private static Control set(Control control, String key, JsonElement value) {
        return switch (key) {
            case "id" -> control.id(value.getAsString());
            case "text" -> control.setText(value.getAsString());
            case "style" -> control.style(value.getAsString());
            case "hint" -> control.hint(value.getAsString());
            case "maxLength" -> control.maxLength(value.getAsInt());
            case "width" -> control.width(value.getAsInt());
            case "height" -> control.height(value.getAsInt());
            case "gap" -> control.gap(value.getAsInt());
            case "pad" -> control.pad(value.getAsInt());
            case "anchor" -> control.anchor(constant(Anchor.values(), value));
            case "grow" -> value.getAsBoolean() ? control.grow() : control;
            case "default" -> value.getAsBoolean() ? control.asDefault() : control;
            case "visible" -> control.setVisible(value.getAsBoolean());
            case "enabled" -> control.setEnabled(value.getAsBoolean());
            case "children" ->
                control.setChildren(value.getAsJsonArray().asList().stream()
                        .map(SkinFile::control)
                        .toList());
            default -> throw new IllegalArgumentException("unknown key \"" + key + "\"");
        };
    }

    private static <E extends Enum<E>> E constant(E[] choices, JsonElement name) {
        return Arrays.stream(choices)
                .filter(choice -> choice.name().equalsIgnoreCase(name.getAsString()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        name + " is not one of " + Arrays.toString(choices).toLowerCase(Locale.ROOT)));
    }
}
