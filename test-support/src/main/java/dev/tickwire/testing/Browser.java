package dev.tickwire.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** Headless Chromium, driven over WebDriver. */
public final class Browser implements AutoCloseable {
    public static final String ENTER = "\uE007";

    private final String chromium = Programs.require("chromium").toString();
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Process driver;
    private String base = "";

    /** Keeps the browser's profile and sockets in {@code temp}. */
    public Browser(Path temp) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(Programs.require("chromedriver").toString(), "--port=0");
        builder.environment().put("TMPDIR", temp.toString());
        driver = builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
    }

    public void open(String url) throws Exception {
        String started = driver.inputReader()
                .lines()
                .filter(line -> line.contains("started successfully"))
                .findFirst()
                .orElseThrow();
        base = "http://localhost:" + started.replaceAll("\\D", "") + "/session";
        List<String> flags = new ArrayList<>(List.of(
                "--headless",
                "--disable-gpu",
                "--window-size=1280,900",
                "--disable-dev-shm-usage",
                "--disable-background-networking",
                "--disable-component-update",
                "--no-proxy-server",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost"));
        if (System.getProperty("user.name").equals("root")) {
            flags.add("--no-sandbox"); // Chromium refuses to run as root with it.
        }
        Map<String, ?> options = Map.of("goog:chromeOptions", Map.of("binary", chromium, "args", flags));
        JsonElement session = post("", Map.of("capabilities", Map.of("alwaysMatch", options)));
        base += "/" + session.getAsJsonObject().get("sessionId").getAsString();
        post("/url", Map.of("url", url));
    }

    public void type(String selector, String keys) throws Exception {
        post(element(selector) + "/value", Map.of("text", keys));
    }

    public void click(String selector) throws Exception {
        post(element(selector) + "/click", Map.of());
    }

    public String text(String selector) throws Exception {
        return call(request(element(selector) + "/text")).getAsString();
    }

    public int count(String selector) throws Exception {
        return find("/elements", selector).getAsJsonArray().size();
    }

    public void screenshot(String name) throws Exception {
        Path file = Files.createDirectories(Path.of("target", "screenshots")).resolve(name + ".png");
        Files.write(
                file, Base64.getDecoder().decode(call(request("/screenshot")).getAsString()));
    }

    @Override
    public void close() {
        List<ProcessHandle> processes = new ArrayList<>(driver.descendants().toList());
        processes.add(driver.toHandle());
        try {
            if (!base.isEmpty()) {
                http.sendAsync(request("").DELETE().build(), HttpResponse.BodyHandlers.discarding())
                        .join();
            }
        } finally {
            processes.forEach(ProcessHandle::destroyForcibly);
            driver.onExit().join();
        }
    }

    private String element(String selector) throws Exception {
        return "/element/"
                + find("/element", selector)
                        .getAsJsonObject()
                        .asMap()
                        .values()
                        .iterator()
                        .next()
                        .getAsString();
    }

    private JsonElement find(String path, String selector) throws Exception {
        return post(path, Map.of("using", "css selector", "value", selector));
    }

    private JsonElement post(String path, Object body) throws Exception {
        return call(request(path).POST(HttpRequest.BodyPublishers.ofString(new Gson().toJson(body))));
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(base + path));
    }

    private JsonElement call(HttpRequest.Builder request) throws Exception {
        HttpResponse<String> response = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return JsonParser.parseString(response.body()).getAsJsonObject().get("value");
    }
}
