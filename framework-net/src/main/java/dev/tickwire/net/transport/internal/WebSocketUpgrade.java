package dev.tickwire.net.transport.internal;

import dev.tickwire.net.transport.Address;
import dev.tickwire.net.transport.TransportOptions;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.EmptyHttpHeaders;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpRequestDecoder;
import io.netty.handler.codec.http.HttpResponseEncoder;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.handler.codec.http.websocketx.WebSocketFrameDecoder;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshaker;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshaker13;
import io.netty.util.concurrent.Promise;
import java.net.InetSocketAddress;
import org.jspecify.annotations.Nullable;

/** The server's half of a WebSocket handshake. */
final class WebSocketUpgrade extends Opening {
    private static final int MAX_REQUEST_LINE = 4 * 1024;
    /** A browser sends every cookie that it has for the host. */
    private static final int MAX_HEADERS = 32 * 1024;

    private final Address address;
    private final TransportOptions options;
    private @Nullable HttpRequest accepted;
    private boolean refused;

    WebSocketUpgrade(Address address, TransportOptions options, NettyLoop loop, Promise<NettyLink> opened) {
        super(loop, opened);
        this.address = address;
        this.options = options;
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        HttpDecoderConfig bounds = new HttpDecoderConfig()
                .setMaxInitialLineLength(MAX_REQUEST_LINE)
                .setMaxHeaderSize(MAX_HEADERS);
        context.pipeline()
                .addBefore(context.name(), null, new HttpResponseEncoder())
                .addBefore(context.name(), null, new HttpRequestDecoder(bounds));
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, Object message) {
        if (refused) {
            return;
        }
        if (message instanceof HttpRequest request) {
            judge(context, request);
        } else if (message instanceof LastHttpContent && accepted != null) {
            upgrade(context, accepted);
        } else {
            fail("Data came before the end of the handshake");
        }
    }

    private void judge(ChannelHandlerContext context, HttpRequest request) {
        HttpHeaders headers = request.headers();
        boolean loopback = ((InetSocketAddress) context.channel().localAddress())
                .getAddress()
                .isLoopbackAddress();
        if (request.decoderResult().isFailure()
                || HttpUtil.getContentLength(request, 0L) > 0
                || HttpUtil.isTransferEncodingChunked(request)) {
            refuse(context, HttpResponseStatus.BAD_REQUEST, "The request is malformed or too large.");
        } else if (!"13".equals(headers.get(HttpHeaderNames.SEC_WEBSOCKET_VERSION))) {
            refuse(context, HttpResponseStatus.UPGRADE_REQUIRED, "This is a game server. It speaks WebSocket only.");
        } else if (address.path().length() > 1 && !pathOf(request.uri()).equals(pathOf(address.path()))) {
            refuse(context, HttpResponseStatus.NOT_FOUND, "There is no WebSocket at this path.");
        } else if (!Origins.allow(
                headers.get(HttpHeaderNames.ORIGIN),
                headers.get(HttpHeaderNames.HOST, ""),
                loopback,
                options.allowedOrigins())) {
            refuse(context, HttpResponseStatus.FORBIDDEN, "This page's origin is not among the server's allowOrigins.");
        } else {
            accepted = request;
        }
    }

    private static String pathOf(String target) {
        return new QueryStringDecoder(target).rawPath();
    }

    private void refuse(ChannelHandlerContext context, HttpResponseStatus status, String why) {
        refused = true;
        FullHttpResponse response =
                new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, status, ByteBufUtil.writeAscii(context.alloc(), why));
        response.headers()
                .set(HttpHeaderNames.CONTENT_TYPE, HttpHeaderValues.TEXT_PLAIN)
                .set(HttpHeaderNames.CONTENT_LENGTH, why.length())
                .set(HttpHeaderNames.CONNECTION, HttpHeaderValues.CLOSE)
                .set(HttpHeaderNames.SEC_WEBSOCKET_VERSION, "13");
        context.writeAndFlush(response).addListener(ChannelFutureListener.CLOSE);
    }

    private void upgrade(ChannelHandlerContext context, HttpRequest request) {
        WebSocketServerHandshaker handshaker =
                new WebSocketServerHandshaker13(request.uri(), WebSocketLink.SUBPROTOCOL, false, 0) {
                    @Override
                    protected WebSocketFrameDecoder newWebsocketDecoder() {
                        return new FramePieces();
                    }
                };
        FullHttpRequest whole = new DefaultFullHttpRequest(
                request.protocolVersion(),
                request.method(),
                request.uri(),
                Unpooled.EMPTY_BUFFER,
                request.headers(),
                EmptyHttpHeaders.INSTANCE);
        handshaker.handshake(context.channel(), whole).addListener(answered -> {
            if (answered.isSuccess()) {
                become(context, new WebSocketLink(context.channel(), loop, handshaker.selectedSubprotocol() == null));
            } else {
                opened.tryFailure(answered.cause());
            }
        });
    }
}
