package dev.tickwire.bench.features;

import dev.tickwire.core.message.AnyMessage;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The JDK's WebSocket client in the place of a browser's. */
final class WebPage implements WebSocket.Listener {

    private final StringBuilder parts = new StringBuilder();
    private final String text;
    private final Object message;
    private final Consumer<Object> heard;
    private CompletableFuture<WebSocket> lastSend;

    private WebPage(Echoes rig, Object message, Consumer<Object> heard) {
        this.text = rig.server.protocol().toJson(new AnyMessage(message));
        this.message = message;
        this.heard = heard;
        this.lastSend = HttpClient.newBuilder()
                .proxy(HttpClient.Builder.NO_PROXY)
                .executor(Runnable::run)
                .build()
                .newWebSocketBuilder()
                .buildAsync(URI.create(rig.server.address()), this);
    }

    static Runnable open(Echoes rig, Object message, Consumer<Object> heard) {
        return new WebPage(rig, message, heard)::send;
    }

    private synchronized void send() {
        lastSend = lastSend.thenCompose(socket -> socket.sendText(text, true));
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
        parts.append(part);
        if (last) {
            heard.accept(text.contentEquals(parts) ? message : parts.toString());
            parts.setLength(0);
        }
        socket.request(1);
        return null;
    }
}
