package dev.tickwire.net.transport.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.ChannelPromise;
import io.netty.channel.embedded.EmbeddedChannel;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class TurnFlushTest {
    @Test
    void aTurnsFlushesBecomeOneBehindTheLastWrite() {
        NettyLoop loop = new NettyLoop("turn", true);
        List<String> seen = new CopyOnWriteArrayList<>();
        try {
            loop.execute(() -> {
                EmbeddedChannel socket = new EmbeddedChannel(
                        new ChannelOutboundHandlerAdapter() {
                            @Override
                            public void write(ChannelHandlerContext context, Object packet, ChannelPromise promise) {
                                seen.add((String) packet);
                            }

                            @Override
                            public void flush(ChannelHandlerContext context) {
                                seen.add("flush");
                            }
                        },
                        new TurnFlush(loop));
                socket.writeAndFlush("acknowledgement");
                loop.afterTurn(() -> socket.writeAndFlush("one session"));
                loop.afterTurn(() -> socket.writeAndFlush("another"));
            });
        } finally {
            loop.close().join();
        }

        assertThat(seen).containsExactly("acknowledgement", "one session", "another", "flush");
    }
}
