package dev.tickwire.examples.tank.view;

import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.math.MathUtils;

/** Smooth pseudo-random values from 0 to 1, the same on every run. */
final class Noise {
    private Noise() {}

    /** Layers of ever finer detail. It repeats every {@code period} units, so a texture can tile. */
    static float clouds(float x, float y, int period, int layers) {
        float sum = 0;
        float weights = 0;
        float weight = 1;
        for (int layer = 0; layer < layers; layer++) {
            int scale = 1 << layer;
            sum += weight * smooth(x * scale, y * scale, period * scale);
            weights += weight;
            weight *= 0.55f;
        }
        return sum / weights;
    }

    static float at(int x, int y) {
        int hash = x * 374_761_393 + y * 668_265_263 + 1_442_695;
        hash = (hash ^ (hash >>> 13)) * 1_274_126_177;
        return ((hash ^ (hash >>> 16)) & 0xffff) / 65_535f;
    }

    /** 0 up to {@code from}, 1 from {@code to} on, and an easy curve between. */
    static float ramp(float from, float to, float value) {
        return Interpolation.smooth.apply(MathUtils.clamp((value - from) / (to - from), 0, 1));
    }

    private static float smooth(float x, float y, int period) {
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(y);
        float across = ramp(0, 1, x - left);
        int x0 = Math.floorMod(left, period);
        int x1 = (x0 + 1) % period;
        int y0 = Math.floorMod(top, period);
        int y1 = (y0 + 1) % period;
        return MathUtils.lerp(
                MathUtils.lerp(at(x0, y0), at(x1, y0), across),
                MathUtils.lerp(at(x0, y1), at(x1, y1), across),
                ramp(0, 1, y - top));
    }
}
