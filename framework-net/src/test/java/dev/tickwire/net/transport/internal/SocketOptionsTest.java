package dev.tickwire.net.transport.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tickwire.net.transport.OnEveryTransport;
import dev.tickwire.net.transport.Rig;
import dev.tickwire.net.transport.TransportOptions;
import io.netty.channel.Channel;
import io.netty.channel.ChannelConfig;
import io.netty.channel.ChannelOption;
import io.netty.channel.unix.IntegerUnixChannelOption;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicStreamType;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Reads the options back from the system, at both ends. */
class SocketOptionsTest {
    @RegisterExtension
    final Rig rig = new Rig();

    private List<Channel> channels(String scheme, TransportOptions.Builder options) throws Exception {
        Rig.Pair pair = rig.pair(scheme, options.build());
        return Stream.of(pair.near(), pair.far())
                .map(end -> end.ask(link -> ((NettyLink) link).channel))
                .toList();
    }

    private List<ChannelConfig> sockets(String scheme, TransportOptions.Builder options) throws Exception {
        return channels(scheme, options).stream()
                .map(channel -> (scheme.equals("quic") ? channel.parent().parent() : channel).config())
                .toList();
    }

    @OnEveryTransport
    void optionsReachTheSocket(String scheme) throws Exception {
        for (ChannelConfig socket : sockets(
                scheme,
                TransportOptions.builder()
                        .sendBufferBytes(20_000)
                        .receiveBufferBytes(21_000)
                        .noDelay(false)
                        .linger(Duration.ofSeconds(3)))) {
            // Linux doubles what it is asked for.
            assertThat(socket.getOption(ChannelOption.SO_SNDBUF)).isIn(20_000, 40_000);
            assertThat(socket.getOption(ChannelOption.SO_RCVBUF)).isIn(21_000, 42_000);
            if (!scheme.equals("quic")) {
                assertThat(socket.getOption(ChannelOption.TCP_NODELAY)).isFalse();
                assertThat(socket.getOption(ChannelOption.SO_KEEPALIVE)).isTrue();
                assertThat(socket.getOption(ChannelOption.SO_LINGER)).isEqualTo(3);
            }
        }
    }

    @OnEveryTransport
    void theTimeToLiveIsSetOrRefusedAtStartUp(String scheme) throws Exception {
        TransportOptions.Builder options = TransportOptions.builder().timeToLive(17);
        if (Platform.BEST == Platform.NIO) {
            assertThatThrownBy(() -> sockets(scheme, options)).hasMessageContaining("timeToLive needs");
            return;
        }
        assumeTrue(Platform.BEST == Platform.EPOLL);
        for (ChannelConfig socket : sockets(scheme, options)) {
            assertThat(socket.getOption(new IntegerUnixChannelOption("IP_TTL", 0, 2)))
                    .isEqualTo(17);
        }
    }

    @Test
    void plainTcpHasNothingBetweenTheSocketAndTheLink() throws Exception {
        for (Channel channel : channels("tcp", TransportOptions.builder())) {
            assertThat(channel.pipeline().toMap().values()).singleElement().isInstanceOf(NettyLink.class);
        }
    }

    @Test
    void aQuicConnectionHasNoRoomForASecondStream() throws Exception {
        for (Channel stream : channels("quic", TransportOptions.builder())) {
            for (QuicStreamType type : QuicStreamType.values()) {
                assertThat(((QuicChannel) stream.parent())
                                .createStream(type, null)
                                .await()
                                .cause())
                        .hasMessageContaining("STREAM_LIMIT");
            }
        }
    }
}
