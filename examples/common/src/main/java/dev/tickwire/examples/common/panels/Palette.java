package dev.tickwire.examples.common.panels;

/** The theme's colours, as {@code 0xRRGGBB}. */
public final class Palette {
    public static final int BACKGROUND = 0x0e1422;
    public static final int CARD = 0x1a2338;
    public static final int WELL = 0x111828;
    public static final int RAISED = 0x2b3856;
    public static final int LINE = 0x34425f;
    public static final int TEXT = 0xeaf0fa;
    public static final int MUTED = 0x97a6c3;
    public static final int ACCENT = 0x3ddbb0;
    public static final int GOLD = 0xffc857;
    public static final int DANGER = 0xff6b7a;

    private Palette() {}
}
