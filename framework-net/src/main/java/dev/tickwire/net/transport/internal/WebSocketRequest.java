package dev.tickwire.net.transport.internal;

import dev.tickwire.net.transport.Address;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.http.EmptyHttpHeaders;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketClientHandshaker;
import io.netty.handler.codec.http.websocketx.WebSocketClientHandshakerFactory;
import io.netty.handler.codec.http.websocketx.WebSocketVersion;
import io.netty.util.concurrent.Promise;
import java.net.URI;

/** The client's half of a WebSocket handshake. */
final class WebSocketRequest extends Opening {
    private static final int MAX_RESPONSE_BODY = 64 * 1024;
    /** Our servers' frames are much smaller, but a proxy may join them. */
    private static final int MAX_FRAME = 16 * WebSocketLink.LARGEST_FRAME;

    private final WebSocketClientHandshaker handshaker;

    WebSocketRequest(Address address, NettyLoop loop, Promise<NettyLink> opened) {
        super(loop, opened);
        this.handshaker = WebSocketClientHandshakerFactory.newHandshaker(
                URI.create(address.withFingerprint(null).toString()),
                WebSocketVersion.V13,
                WebSocketLink.SUBPROTOCOL,
                /* allowExtensions= */ false,
                EmptyHttpHeaders.INSTANCE,
                MAX_FRAME,
                /* performMasking= */ true,
                /* allowMaskMismatch= */ false,
                /* forceCloseTimeoutMillis= */ -1,
                /* absoluteUpgradeUrl= */ false,
                /* generateOriginHeader= */ false);
    }

    @Override
    public void channelActive(ChannelHandlerContext context) {
        context.pipeline()
                .addBefore(context.name(), null, new HttpClientCodec())
                .addBefore(context.name(), null, new HttpObjectAggregator(MAX_RESPONSE_BODY));
        handshaker.handshake(context.channel());
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, Object message) {
        if (!(message instanceof FullHttpResponse response)
                || response.decoderResult().isFailure()) {
            fail("The peer does not speak WebSocket");
        } else if (!response.status().equals(HttpResponseStatus.SWITCHING_PROTOCOLS)) {
            fail("The server answered " + response.status());
        } else {
            handshaker.finishHandshake(context.channel(), response);
            become(context, new WebSocketLink(context.channel(), loop, false));
        }
    }
}
