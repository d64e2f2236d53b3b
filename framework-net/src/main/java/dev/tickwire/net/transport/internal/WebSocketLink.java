package dev.tickwire.net.transport.internal;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.ContinuationWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.Utf8FrameValidator;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.util.ByteProcessor;
import io.netty.util.ReferenceCountUtil;
import org.jspecify.annotations.Nullable;

/** A stream in WebSocket messages: cut anywhere into binary ones, or, for a web page, a line to each text message. */
final class WebSocketLink extends LayeredLink {
    /** A client that asks for this speaks the native format. */
    static final String SUBPROTOCOL = "tickwire";

    static final int LARGEST_FRAME = 64 * 1024;

    private static final byte[] LINE_END = {'\n'};

    private final boolean text;
    private boolean midLine;
    private byte @Nullable [] unansweredPing;
    private WebSocketCloseStatus status = WebSocketCloseStatus.NORMAL_CLOSURE;
    private boolean saidGoodbye;

    WebSocketLink(Channel channel, NettyLoop loop, boolean text) {
        super(channel, loop);
        this.text = text;
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        super.handlerAdded(context);
        if (text) {
            context.pipeline().addBefore(context.name(), null, new Utf8FrameValidator(false));
        }
    }

    @Override
    boolean isText() {
        return text;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        try {
            if (!saidGoodbye && message instanceof WebSocketFrame frame) {
                onFrame(frame);
            }
        } finally {
            ReferenceCountUtil.release(message);
        }
    }

    private void onFrame(WebSocketFrame frame) {
        if (frame instanceof CloseWebSocketFrame) {
            end(WebSocketCloseStatus.NORMAL_CLOSURE, "The peer closed the WebSocket");
        } else if (frame instanceof PingWebSocketFrame) {
            unansweredPing = ByteBufUtil.getBytes(frame.content());
        } else if (text ? frame instanceof BinaryWebSocketFrame : frame instanceof TextWebSocketFrame) {
            end(
                    WebSocketCloseStatus.INVALID_MESSAGE_TYPE,
                    "Messages are binary with the subprotocol, and text without");
        } else if (!(frame instanceof PongWebSocketFrame)) {
            deliver(text ? onOneLine(frame.content()) : frame.content());
            Receiver receiver = receiver();
            if (text && frame.isFinalFragment() && receiver != null) {
                receiver.onBytes(LINE_END.clone(), 0, 1);
            }
        }
    }

    /** To JSON a tab is just what a line break is: white space between tokens, and an error inside a string. */
    private static ByteBuf onOneLine(ByteBuf json) {
        for (int at = json.readerIndex(); at >= 0; ) {
            at = json.forEachByte(at, json.writerIndex() - at, ByteProcessor.FIND_CRLF);
            if (at >= 0) {
                json.setByte(at, '\t');
            }
        }
        return json;
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        super.channelReadComplete(context);
        answerPing();
    }

    @Override
    public void channelWritabilityChanged(ChannelHandlerContext context) {
        super.channelWritabilityChanged(context);
        loop.execute(this::answerPing);
    }

    /** Only the newest ping needs an answer, so a peer that pings and never reads builds no queue. */
    private void answerPing() {
        byte[] ping = unansweredPing;
        if (ping != null && channel.isWritable() && !saidGoodbye) {
            unansweredPing = null;
            channel.writeAndFlush(new PongWebSocketFrame(Unpooled.wrappedBuffer(ping)));
        }
    }

    @Override
    public boolean probe() {
        if (text && !saidGoodbye) {
            channel.writeAndFlush(new PingWebSocketFrame(Unpooled.EMPTY_BUFFER));
        }
        return text;
    }

    @Override
    void send(ByteBuf bytes) {
        while (bytes.isReadable() && !saidGoodbye) {
            channel.write(
                    text
                            ? nextLine(bytes)
                            : new BinaryWebSocketFrame(
                                    bytes.readRetainedSlice(Math.min(bytes.readableBytes(), LARGEST_FRAME))),
                    channel.voidPromise());
        }
        bytes.release();
        channel.flush();
    }

    /** A line whose end comes with a later flush goes as fragments of one message. */
    private WebSocketFrame nextLine(ByteBuf bytes) {
        int length = bytes.bytesBefore(LINE_END[0]);
        boolean whole = length >= 0;
        ByteBuf piece = bytes.readRetainedSlice(whole ? length : bytes.readableBytes());
        bytes.skipBytes(whole ? 1 : 0);
        WebSocketFrame frame =
                midLine ? new ContinuationWebSocketFrame(whole, 0, piece) : new TextWebSocketFrame(whole, 0, piece);
        midLine = !whole;
        return frame;
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable error) {
        if (error instanceof CorruptedWebSocketFrameException corrupt) {
            end(corrupt.closeStatus(), Failures.describe(error));
        } else {
            super.exceptionCaught(context, error);
        }
    }

    private void end(WebSocketCloseStatus why, String cause) {
        if (!saidGoodbye) {
            status = new WebSocketCloseStatus(why.code(), cause);
            reportClosed(cause);
            closeOurHalf();
        }
    }

    @Override
    ChannelFuture writeLast() {
        if (!saidGoodbye) {
            saidGoodbye = true;
            channel.writeAndFlush(new CloseWebSocketFrame(status));
        }
        return super.writeLast();
    }
}
