package dev.tickwire.examples.chat;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.ui.FlatLineBorder;
import dev.tickwire.examples.common.panels.Palette;
import dev.tickwire.examples.common.window.GameWindow;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Insets;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Objects;
import javax.swing.JComponent;
import javax.swing.UIManager;
import javax.swing.plaf.FontUIResource;

/** The examples' colours and font, in Swing. */
final class SwingTheme {
    private final Font font;

    private SwingTheme(Font font) {
        this.font = font;
    }

    static SwingTheme install() {
        FlatDarkLaf look = new FlatDarkLaf();
        look.setExtraDefaults(Map.ofEntries(
                Map.entry("@background", hex(Palette.BACKGROUND)),
                Map.entry("@foreground", hex(Palette.TEXT)),
                Map.entry("@accentColor", hex(Palette.ACCENT)),
                Map.entry("@componentBackground", hex(Palette.WELL)),
                Map.entry("@buttonBackground", hex(Palette.RAISED)),
                Map.entry("Component.borderColor", hex(Palette.LINE)),
                Map.entry("TextArea.inactiveBackground", hex(Palette.WELL)),
                Map.entry("Button.arc", "14"),
                Map.entry("TextComponent.arc", "12"),
                Map.entry("ScrollPane.arc", "12"),
                Map.entry("Button.margin", "8,20,8,20"),
                Map.entry("@componentMargin", "8,10,8,10"),
                Map.entry("List.cellMargins", "6,10,6,10")));
        FlatDarkLaf.setup(look);
        Font font = typeface().deriveFont(16f);
        UIManager.put("defaultFont", new FontUIResource(font));
        return new SwingTheme(font);
    }

    void dress(String style, JComponent component) {
        switch (style) {
            case "title" -> component.setFont(font.deriveFont(Font.BOLD, 36f));
            case "heading" -> component.setFont(font.deriveFont(Font.BOLD, 22f));
            case "small" -> component.setFont(font.deriveFont(14f));
            case "muted" -> {
                component.setFont(font.deriveFont(14f));
                component.setForeground(new Color(Palette.MUTED));
            }
            case "primary" ->
                component.putClientProperty(
                        FlatClientProperties.STYLE,
                        "background: %s; foreground: %s".formatted(hex(Palette.ACCENT), hex(Palette.BACKGROUND)));
            case "card", "overlay" -> {
                int pad = style.equals("card") ? 28 : 12;
                component.setOpaque(true);
                component.setBackground(new Color(Palette.CARD));
                component.setBorder(new FlatLineBorder(new Insets(pad, pad, pad, pad), new Color(Palette.LINE)));
            }
            default -> {}
        }
    }

    private static Font typeface() {
        try (InputStream in = SwingTheme.class.getResourceAsStream("/" + GameWindow.TYPEFACE)) {
            return Font.createFont(Font.TRUETYPE_FONT, Objects.requireNonNull(in));
        } catch (IOException | FontFormatException e) {
            throw new IllegalStateException("Cannot load the font " + GameWindow.TYPEFACE, e);
        }
    }

    private static String hex(int rgb) {
        return "#%06x".formatted(rgb);
    }
}
