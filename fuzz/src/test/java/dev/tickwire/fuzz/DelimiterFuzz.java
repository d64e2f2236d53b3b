package dev.tickwire.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.tickwire.net.wire.Framing;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.TooLongFrameException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** A delimited stream gives what a plain split gives, up to the first frame that is too long, however it arrives. */
class DelimiterFuzz {
    /** Its start recurs in it, so a false start can overlap a true one. */
    private static final String END = "$$;";

    private static final int MAX_BYTES = 8;

    static Stream<byte[]> seeds() {
        return Stream.of("a$$;$$;12345678$$;b$$$;$", "a$$;123456789$$;b$$;").map(text -> text.getBytes(ISO_8859_1));
    }

    @MethodSource("seeds")
    @FuzzTest
    void fuzz(byte[] input) {
        List<String> parts = List.of(new String(input, ISO_8859_1).split("\\Q" + END, -1));
        List<String> expected = parts.stream()
                .limit(parts.size() - 1)
                .takeWhile(part -> part.length() <= MAX_BYTES)
                .toList();
        for (int step : new int[] {1, 2, 5, input.length}) {
            assertThat(decode(input, step)).isEqualTo(expected);
        }
    }

    private static List<String> decode(byte[] input, int step) {
        EmbeddedChannel channel = new EmbeddedChannel(Framing.delimited(END).newDecoder(MAX_BYTES));
        try {
            for (int at = 0; at < input.length; at += step) {
                channel.writeInbound(Unpooled.copiedBuffer(input, at, Math.min(step, input.length - at)));
            }
        } catch (TooLongFrameException refused) {
            // The server closes the connection here.
        }
        List<String> frames = new ArrayList<>();
        for (ByteBuf frame = channel.readInbound(); frame != null; frame = channel.readInbound()) {
            frames.add(frame.toString(ISO_8859_1));
            frame.release();
        }
        channel.close();
        channel.releaseInbound();
        return frames;
    }
}
