package dev.tickwire.examples.tank.client;

import dev.tickwire.examples.tank.rules.TankMap;
import dev.tickwire.examples.tank.rules.TankSpec;
import java.util.List;
import java.util.function.Function;

/** What the client reads from files. */
public record Content(TankSpec spec, List<Skin> skins, Function<String, TankMap> maps) {
    /** How a camp looks. Colours are six hexadecimal digits. */
    public record Skin(String name, String paint, String trim, String label) {
        public int labelRgb() {
            return Integer.parseInt(label, 16);
        }
    }

    /** The camp counts from 1. */
    public Skin skin(int camp) {
        return skins.get(camp - 1);
    }
}
