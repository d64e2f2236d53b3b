package dev.tickwire.net.transport.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.websocketx.ContinuationWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import java.util.HexFormat;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** A client's WebSocket frames give the same messages, or the same refusal, whole or byte by byte. */
class WebSocketFramesFuzz {
    static Stream<byte[]> seeds() {
        return Stream.of(
                        "0182010203044142" + "898001020304" + "80fe00020102030441" + "42",
                        "82ff00000000000000010102030441" + "88820000000003e8")
                .map(HexFormat.of()::parseHex);
    }

    @MethodSource("seeds")
    @FuzzTest
    void fuzz(byte[] input) {
        assertThat(decode(input, 1)).isEqualTo(decode(input, input.length));
    }

    private static String decode(byte[] input, int step) {
        EmbeddedChannel channel = new EmbeddedChannel(new FramePieces());
        String refusal = "";
        try {
            for (int at = 0; at < input.length; at += step) {
                channel.writeInbound(Unpooled.copiedBuffer(input, at, step));
            }
        } catch (CorruptedWebSocketFrameException e) {
            refusal = e.getMessage();
        }
        StringBuilder messages = new StringBuilder();
        for (WebSocketFrame frame = channel.readInbound(); frame != null; frame = channel.readInbound()) {
            messages.append(
                            frame instanceof ContinuationWebSocketFrame
                                    ? ""
                                    : frame.getClass().getSimpleName())
                    .append(ByteBufUtil.hexDump(frame.content()))
                    .append(frame.isFinalFragment() ? ";" : "");
            frame.release();
        }
        channel.finishAndReleaseAll();
        return messages + refusal;
    }
}
