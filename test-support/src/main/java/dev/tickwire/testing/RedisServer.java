package dev.tickwire.testing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A Redis that stores nothing on disk, so it always starts empty. */
public final class RedisServer extends Daemon {
    public RedisServer(Path folder) throws IOException {
        super(folder);
        start();
    }

    public String url() {
        return "redis://127.0.0.1:" + port;
    }

    /** Also after {@link #kill}, on the same port. */
    public void start() throws IOException {
        String program = Programs.require("redis-server").toString();
        whileAlive(launch(List.of(program, "--bind", "127.0.0.1", "--port", Integer.toString(port), "--save", "")))
                .until(() -> log().contains("Ready to accept connections"));
    }
}
