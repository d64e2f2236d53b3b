package dev.tickwire.examples.tank.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.files.FileHandleStream;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Disposable;
import dev.tickwire.examples.tank.client.Display;
import dev.tickwire.net.sync.Vec;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** The game's sounds, synthesised at start-up. Without a device libGDX plays them to nobody. */
final class Sounds implements Disposable {
    private static final int RATE = 22_050;

    private final Map<Display.Blast, Sound> blasts = Map.of(
            Display.Blast.SHOT, boom(0.5, 110, 0.3),
            Display.Blast.MISS, boom(0.6, 60, 0.1),
            Display.Blast.HIT, boom(0.45, 620, 0.55),
            Display.Blast.KILL, boom(1.8, 42, 0.07));
    private final Sound engine = synthesise(1, Sounds::rumble);
    private long running = -1;
    private boolean muted;

    void play(Display.Blast blast, Vec at, Camera listener) {
        Vector3 line = Solids.vector(at).sub(listener.position);
        float volume = Math.min(0.8f, 22 / line.len());
        float pan = 0.8f * line.nor().dot(listener.direction.cpy().crs(Vector3.Y));
        if (!muted) {
            Objects.requireNonNull(blasts.get(blast)).play(volume, MathUtils.random(0.92f, 1.08f), pan);
        }
    }

    /** {@code effort} runs from 0, idling, to 1. */
    void runEngine(boolean on, float effort) {
        if (on && !muted) {
            running = running < 0 ? engine.loop(0) : running;
            engine.setVolume(running, 0.1f + 0.12f * effort);
            engine.setPitch(running, 0.9f + 0.8f * effort);
        } else if (running >= 0) {
            engine.stop();
            running = -1;
        }
    }

    void switchMute() {
        muted = !muted;
    }

    /** A falling tone in noise, dying away. The lower {@code brightness}, the duller the noise. */
    private static Sound boom(double seconds, double hertz, double brightness) {
        Random random = new Random(1);
        double[] noise = {0};
        return synthesise(seconds, time -> {
            noise[0] += brightness * (random.nextDouble(-1, 1) - noise[0]);
            double tone = Math.sin(2 * Math.PI * hertz * time * (1 - 0.3 * time / seconds));
            return Math.exp(-6 * time / seconds) * (0.8 * tone + noise[0] / Math.sqrt(brightness));
        });
    }

    /** Whole cycles in a second, so that it loops without a click. */
    private static double rumble(double time) {
        double turn = 2 * Math.PI * time;
        return (0.7 + 0.3 * Math.sin(12 * turn))
                * (0.6 * Math.sin(48 * turn) + 0.4 * Math.sin(97 * turn) + 0.25 * Math.sin(145 * turn));
    }

    private static Sound synthesise(double seconds, DoubleUnaryOperator wave) {
        int samples = (int) (seconds * RATE);
        ByteBuffer pcm = ByteBuffer.allocate(2 * samples).order(ByteOrder.LITTLE_ENDIAN);
        for (int sample = 0; sample < samples; sample++) {
            pcm.putShort((short) (Short.MAX_VALUE * Math.tanh(wave.applyAsDouble((double) sample / RATE))));
        }
        ByteArrayOutputStream wav = new ByteArrayOutputStream();
        AudioFormat format = new AudioFormat(RATE, 16, 1, true, false);
        try (AudioInputStream audio = new AudioInputStream(new ByteArrayInputStream(pcm.array()), format, samples)) {
            AudioSystem.write(audio, AudioFileFormat.Type.WAVE, wav);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Gdx.audio.newSound(new FileHandleStream("synthesised.wav") {
            @Override
            public InputStream read() {
                return new ByteArrayInputStream(wav.toByteArray());
            }
        });
    }

    @Override
    public void dispose() {
        blasts.values().forEach(Sound::dispose);
        engine.dispose();
    }
}
