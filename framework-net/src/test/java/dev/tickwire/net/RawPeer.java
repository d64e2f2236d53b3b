package dev.tickwire.net;

import dev.tickwire.core.session.CloseReason;
import dev.tickwire.core.session.Link;
import dev.tickwire.net.transport.Address;
import dev.tickwire.net.transport.Loop;
import dev.tickwire.net.transport.Network;
import dev.tickwire.net.transport.TransportOptions;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/** A peer that sends exactly the bytes it is given, in virtual time. */
public final class RawPeer implements Link.Receiver, Network.Dialer {
    public final List<String> datagrams = new ArrayList<>();
    public boolean closed;

    private final World world;
    private final Loop loop;
    private final ByteArrayOutputStream received = new ByteArrayOutputStream();
    private Link link;

    public RawPeer(World world, String address) {
        this.world = world;
        Network host = world.network.host();
        loop = host.openLoop("raw", true);
        host.connect(Address.parse(address), TransportOptions.defaults(), loop, this);
        settle();
    }

    public static byte[] hex(String spaced) {
        return HexFormat.of().parseHex(spaced.replaceAll("\\s", ""));
    }

    public RawPeer send(byte[] bytes) {
        link.write(bytes);
        link.flush();
        return settle();
    }

    public RawPeer sendDatagram(byte[] bytes) {
        link.sendDatagram(bytes);
        return settle();
    }

    public void stopReading() {
        link.pauseReading(true);
    }

    public void close() {
        link.close();
        settle();
    }

    /** All that has arrived since the last call. */
    public byte[] take() {
        byte[] bytes = received.toByteArray();
        received.reset();
        return bytes;
    }

    private RawPeer settle() {
        world.network.advance(Duration.ZERO);
        return this;
    }

    @Override
    public void onLink(Link opened) {
        link = opened;
        link.setReceiver(this);
    }

    @Override
    public void onFailed(CloseReason reason) {
        throw new AssertionError(reason);
    }

    @Override
    public void onBytes(byte[] bytes, int offset, int length) {
        received.write(bytes, offset, length);
    }

    @Override
    public void onDatagram(byte[] bytes, int offset, int length) {
        datagrams.add(HexFormat.of().formatHex(Arrays.copyOfRange(bytes, offset, offset + length)));
    }

    @Override
    public void onClosed(String cause) {
        closed = true;
    }
}
