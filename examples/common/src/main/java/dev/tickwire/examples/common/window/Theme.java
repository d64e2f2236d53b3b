package dev.tickwire.examples.common.window;

import static dev.tickwire.examples.common.panels.Palette.ACCENT;
import static dev.tickwire.examples.common.panels.Palette.BACKGROUND;
import static dev.tickwire.examples.common.panels.Palette.CARD;
import static dev.tickwire.examples.common.panels.Palette.DANGER;
import static dev.tickwire.examples.common.panels.Palette.LINE;
import static dev.tickwire.examples.common.panels.Palette.MUTED;
import static dev.tickwire.examples.common.panels.Palette.RAISED;
import static dev.tickwire.examples.common.panels.Palette.TEXT;
import static dev.tickwire.examples.common.panels.Palette.WELL;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.PixmapPacker;
import com.badlogic.gdx.graphics.g2d.freetype.FreeTypeFontGenerator;
import com.badlogic.gdx.graphics.g2d.freetype.FreeTypeFontGenerator.FreeTypeFontParameter;
import com.badlogic.gdx.scenes.scene2d.ui.Label.LabelStyle;
import com.badlogic.gdx.scenes.scene2d.ui.List.ListStyle;
import com.badlogic.gdx.scenes.scene2d.ui.ProgressBar.ProgressBarStyle;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane.ScrollPaneStyle;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.scenes.scene2d.ui.TextButton.TextButtonStyle;
import com.badlogic.gdx.scenes.scene2d.ui.TextField.TextFieldStyle;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;

/**
 * The look of the examples, drawn by code for one size of window.
 *
 * <ul>
 *   <li>Fonts and labels: {@code title}, {@code heading}, {@code default}, {@code small}. Labels also: {@code muted}.
 *   <li>Buttons: {@code default}, {@code primary}, {@code danger}.
 *   <li>Backgrounds: {@code card} for a dialog, {@code well} inside one, {@code hud} over a game, and {@code white} to
 *       tint.
 * </ul>
 */
public final class Theme extends Skin {
    private final FreeTypeFontGenerator typeface;
    private final float scale;
    // Plates and glyphs share a texture, so that a whole panel is one draw call.
    private final PixmapPacker atlas = new PixmapPacker(1024, 1024, Pixmap.Format.RGBA8888, 2, true);
    private final Plates plates;

    /** {@code scale} is the number of pixels in one unit of the stage. */
    Theme(FreeTypeFontGenerator typeface, float scale) {
        this.typeface = typeface;
        this.scale = scale;
        atlas.setTransparentColor(new Color(1, 1, 1, 0));
        plates = new Plates(atlas, scale);
        addBackgrounds();
        addText("title", 52, 0.9f);
        addText("heading", 28, 0.4f);
        addText("default", 20, 0);
        addText("small", 16, 0);
        add("muted", new LabelStyle(getFont("small"), color(MUTED)));
        addButton("default", RAISED, TEXT);
        addButton("primary", ACCENT, BACKGROUND);
        addButton("danger", DANGER, BACKGROUND);
        addField();
        addLists();
        addProgressBar();
    }

    /** Turns {@code 0xRRGGBB} into an opaque colour. */
    public static Color color(int rgb) {
        return new Color(rgb << 8 | 0xff);
    }

    @Override
    public void dispose() {
        super.dispose();
        atlas.getPages().forEach(page -> page.getTexture().dispose());
    }

    private static Color color(int rgb, float opacity) {
        return color(rgb).mul(1, 1, 1, opacity);
    }

    private void addBackgrounds() {
        add("card", plates.plate(color(CARD), color(LINE), 1, 16, 32, 28), Drawable.class);
        add("well", plates.plate(color(WELL), color(LINE), 1, 8, 14, 10), Drawable.class);
        add("hud", plates.plate(color(BACKGROUND, 0.85f), color(LINE, 0.7f), 1, 10, 14, 10), Drawable.class);
        add("overlay", plates.plate(color(0, 0.8f), 8), Drawable.class);
        add("shade", plates.plate(color(0, 0.55f), 0), Drawable.class);
        add("white", plates.plate(Color.WHITE, 0), Drawable.class);
    }

    private void addText(String name, int size, float boldness) {
        FreeTypeFontParameter wanted = new FreeTypeFontParameter();
        wanted.size = Math.round(size * scale);
        // Glyphs are drawn as they are first needed; the typeface has tens of thousands.
        wanted.incremental = true;
        wanted.characters = "\0 xM";
        wanted.packer = atlas;
        wanted.hinting = FreeTypeFontGenerator.Hinting.Slight;
        wanted.gamma = 1.2f;
        wanted.renderCount = 1;
        wanted.borderWidth = boldness * scale;
        wanted.borderColor = Color.WHITE;
        wanted.minFilter = TextureFilter.Linear;
        wanted.magFilter = TextureFilter.Linear;
        BitmapFont font = typeface.generateFont(wanted);
        font.getData().setScale(1 / scale);
        font.setUseIntegerPositions(false);
        add(name, font);
        add(name, new LabelStyle(font, color(TEXT)));
    }

    private void addButton(String name, int fill, int ink) {
        TextButtonStyle style = new TextButtonStyle();
        style.font = getFont("default");
        style.fontColor = color(ink);
        style.disabledFontColor = color(MUTED, 0.6f);
        style.up = buttonFace(color(fill), color(fill));
        style.over =
                buttonFace(color(fill).lerp(Color.WHITE, 0.15f), color(fill).lerp(Color.WHITE, 0.15f));
        style.down = buttonFace(color(fill).lerp(Color.BLACK, 0.2f), color(fill));
        style.focused = buttonFace(color(fill), color(TEXT));
        style.disabled = buttonFace(color(RAISED, 0.5f), color(RAISED, 0.5f));
        add(name, style);
    }

    private Drawable buttonFace(Color fill, Color edge) {
        return plates.plate(fill, edge, 2, 10, 22, 11);
    }

    private void addField() {
        TextFieldStyle style = new TextFieldStyle();
        style.font = getFont("default");
        style.fontColor = color(TEXT);
        style.disabledFontColor = color(MUTED);
        style.messageFontColor = color(MUTED, 0.7f);
        style.background = getDrawable("well");
        style.focusedBackground = plates.plate(color(WELL), color(ACCENT), 2, 8, 14, 10);
        style.selection = plates.plate(color(ACCENT, 0.35f), 0);
        style.cursor = plates.plate(color(ACCENT), 0);
        add("default", style);
    }

    private void addLists() {
        Drawable selection = plates.plate(color(ACCENT, 0.18f), color(ACCENT), 1, 6, 12, 10);
        ListStyle list = new ListStyle(getFont("default"), color(TEXT), color(TEXT), selection);
        list.over = plates.plate(color(RAISED, 0.6f), 6);
        add("default", list);

        ScrollPaneStyle pane = new ScrollPaneStyle();
        pane.background = plates.plate(color(WELL), color(LINE), 1, 8, 6, 6);
        pane.vScroll = plates.plate(color(WELL), 5);
        pane.vScrollKnob = plates.plate(color(LINE), 5);
        add("default", pane);
    }

    private void addProgressBar() {
        // Light, so that a bar can be tinted.
        ProgressBarStyle style = new ProgressBarStyle();
        style.background = plates.plate(color(TEXT, 0.15f), 5);
        style.knobBefore = plates.plate(Color.WHITE, 5);
        add("default", style);
    }
}
