package dev.tickwire.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.awaitility.core.ConditionFactory;

/**
 * A program's real window on an Xvfb screen of its own, used with real clicks and keys through xdotool. Controls are
 * found by the text they show. With no window manager, a Swing window gets keys only after its first click.
 */
public final class Desktop implements AutoCloseable {
    private record Text(String x, String y, String shown) {}

    private final Path xdotool = Programs.require("xdotool");
    private final Path folder;
    private final Path textFile;
    private final Process xvfb;
    private final Map<String, String> environment;
    private final JavaProcess program;

    /** Runs a main class on a screen of 1280 by 720. Its files go in a new folder inside {@code temp}. */
    public static Desktop start(Path temp, Class<?> main, String... args) throws IOException {
        return new Desktop(temp, "1280x720", main, args);
    }

    /** The same on a screen of another size, such as {@code "1920x1080"}. Call {@link #resize} before clicking. */
    public static Desktop start(Path temp, String screen, Class<?> main, String... args) throws IOException {
        return new Desktop(temp, screen, main, args);
    }

    private Desktop(Path temp, String screen, Class<?> main, String... args) throws IOException {
        String server = Programs.require("Xvfb").toString();
        folder = Files.createTempDirectory(temp, "desktop");
        textFile = Files.createFile(folder.resolve("text"));
        xvfb = new ProcessBuilder(
                        server,
                        "-displayfd",
                        "1",
                        "-nolisten",
                        "tcp",
                        "-noreset",
                        "-fbdir",
                        ".",
                        "-screen",
                        "0",
                        screen + "x24")
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String display = xvfb.inputReader().readLine();
        assertThat(display).as("the display that Xvfb opened").isNotNull();
        environment = Map.of("DISPLAY", ":" + display, "LC_ALL", "C.UTF-8", "ALSOFT_DRIVERS", "null");
        List<String> all = new ArrayList<>(List.of(textFile.toString(), main.getName()));
        all.addAll(List.of(args));
        program = JavaProcess.onTestClassPath(folder, environment, ScreenReader.class, all);
    }

    public JavaProcess program() {
        return program;
    }

    /** Every line of text in the window. An empty Scene2D field counts as its hint. */
    public List<String> texts() {
        return read().map(Text::shown).toList();
    }

    /** Waits until some text in the window contains this. */
    public Desktop awaitText(String part) {
        patiently().untilAsserted(() -> assertThat(String.join("\n", texts())).contains(part));
        return this;
    }

    public Desktop awaitNoText(String part) {
        patiently().untilAsserted(() -> assertThat(String.join("\n", texts())).doesNotContain(part));
        return this;
    }

    /** Waits for exactly this text, then clicks it. */
    public Desktop click(String text) {
        Text target = patiently()
                .alias("the text " + text)
                .until(this::readAll, all -> all.stream().anyMatch(it -> it.shown.equals(text)))
                .stream()
                .filter(it -> it.shown.equals(text))
                .reduce((below, above) -> above)
                .orElseThrow();
        return xdotool("mousemove", target.x, target.y, "sleep", "0.1", "click", "1", "sleep", "0.1");
    }

    public Desktop type(String text) {
        // xdotool borrows a key for each character that the keyboard lacks, and the window needs time to see it.
        boolean ascii = text.chars().allMatch(character -> character < 128);
        return xdotool("type", "--delay", ascii ? "20" : "400", "--", text);
    }

    /** Presses and releases a key, by its X name: {@code Return}, {@code shift+Tab}, {@code F3}. */
    public Desktop key(String name) {
        return xdotool("key", name, "sleep", "0.1");
    }

    /** Puts the window in the screen's corner, at this size. */
    public Desktop resize(int width, int height) {
        String command = "search --sync --onlyvisible --name . windowmove 0 0 windowsize " + width + " " + height;
        return xdotool(command.split(" ")).awaitFrames(5);
    }

    /** Waits until the window has been read this many more times, which is at most ten times a second. */
    private Desktop awaitFrames(int count) {
        Set<Long> readings = new HashSet<>();
        patiently().until(() -> readings.add(textFile.toFile().lastModified()) && readings.size() > count);
        return this;
    }

    /** Runs any xdotool command on this screen, such as {@code "keydown", "w"}. */
    public Desktop xdotool(String... args) {
        ProcessBuilder builder = new ProcessBuilder(
                Stream.concat(Stream.of(xdotool.toString()), Stream.of(args)).toList());
        builder.environment().putAll(environment);
        try {
            Process run = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
            assertThat(run.onExit()).succeedsWithin(JavaProcess.PATIENCE);
            assertThat(run.exitValue())
                    .as("the status of xdotool %s", List.of(args))
                    .isZero();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    /** Saves the screen as {@code target/screenshots/NAME.png}, and returns the picture. */
    public BufferedImage screenshot(String name) throws IOException {
        awaitFrames(2);
        // An XWD file: a big-endian header, a colour table of 12 bytes an entry, then the pixels.
        ByteBuffer xwd = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("Xvfb_screen0")));
        int width = xwd.getInt(16);
        int height = xwd.getInt(20);
        int[] pixels = new int[width * height];
        xwd.position(xwd.getInt(0) + 12 * xwd.getInt(76));
        xwd.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(pixels);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, width, height, pixels, 0, width);
        Path pictures = Files.createDirectories(Path.of("target", "screenshots"));
        ImageIO.write(image, "png", pictures.resolve(name + ".png").toFile());
        return image;
    }

    @Override
    public void close() {
        program.close();
        xvfb.destroy();
        xvfb.onExit().join();
    }

    private ConditionFactory patiently() {
        return await().atMost(JavaProcess.PATIENCE).failFast(program::requireRunning);
    }

    private List<Text> readAll() {
        return read().toList();
    }

    private Stream<Text> read() {
        return JavaProcess.read(textFile)
                .lines()
                .map(line -> line.split(" ", 3))
                .map(parts -> new Text(parts[0], parts[1], parts[2]));
    }
}
