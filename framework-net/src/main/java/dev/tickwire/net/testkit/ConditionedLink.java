package dev.tickwire.net.testkit;

import dev.tickwire.core.event.Timers;
import dev.tickwire.core.session.Link;
import dev.tickwire.net.transport.Loop;
import java.io.ByteArrayOutputStream;
import java.net.InetAddress;
import java.time.Duration;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** A link with a {@link Lane} each way between its user and the link beneath. */
final class ConditionedLink implements Link {
    final Loop loop;

    private final Conditioner conditioner;
    private final Link base;
    private final SplittableRandom random;
    private final Lane up;
    private final Lane down;
    private final Timers.Timer cutTimer;
    private final Timers.Timer stallTimer;
    private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
    private @Nullable Receiver receiver;
    private boolean paused;
    private boolean basePaused;
    private boolean pushedBack;
    private boolean severed;
    private String cause = "";

    ConditionedLink(Conditioner conditioner, Link base, Loop loop, SplittableRandom random) {
        this.conditioner = conditioner;
        this.base = base;
        this.loop = loop;
        this.random = random;
        this.up = new Lane(conditioner, loop, random, new ToPeer());
        this.down = new Lane(conditioner, loop, random, new ToUser());
        // Half of all cuts are silent, which only a heartbeat can notice.
        this.cutTimer = loop.timer(random.nextBoolean() ? this::cut : this::sever);
        this.stallTimer = loop.timer(this::stallByChance);
        schedule(cutTimer, conditioner.model().cutEvery());
        schedule(stallTimer, conditioner.model().stallEvery());
        base.setReceiver(new FromPeer());
    }

    private void schedule(Timers.Timer timer, Duration mean) {
        if (!mean.isZero()) {
            timer.setAt(loop.nowNanos() + (long) (-StrictMath.log(1 - random.nextDouble()) * mean.toNanos()));
        }
    }

    private void stallByChance() {
        stall(conditioner.model().stallLength());
        schedule(stallTimer, conditioner.model().stallEvery());
    }

    void stall(Duration time) {
        up.stall(time);
        down.stall(time);
    }

    void sever() {
        severed = true;
        up.kill();
        down.kill();
        pauseBase(false);
    }

    void cut() {
        base.abort();
        finish();
        tellClosed("The connection was cut");
    }

    private void finish() {
        up.kill();
        down.kill();
        cutTimer.cancel();
        stallTimer.cancel();
        conditioner.forget(this);
    }

    private void tellClosed(String why) {
        Receiver last = receiver;
        receiver = null;
        if (last != null) {
            last.onClosed(why);
        }
    }

    private void pauseBase(boolean pause) {
        if (basePaused != pause) {
            basePaused = pause;
            base.pauseReading(pause);
        }
    }

    @Override
    public void setReceiver(Receiver receiver) {
        this.receiver = receiver;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        pending.write(bytes, offset, length);
    }

    @Override
    public void flush() {
        up.add(pending.toByteArray(), 0, pending.size());
        pending.reset();
        pushedBack |= !up.hasRoom();
    }

    @Override
    public boolean isWritable() {
        return up.hasRoom();
    }

    @Override
    public void pauseReading(boolean pause) {
        paused = pause;
        down.wake();
    }

    @Override
    public int maxDatagram() {
        return base.maxDatagram();
    }

    @Override
    public void sendDatagram(byte[] datagram) {
        up.addDatagram(datagram);
    }

    @Override
    public void close() {
        flush();
        receiver = null;
        down.kill();
        pauseBase(false);
        up.addEnd();
    }

    @Override
    public void abort() {
        receiver = null;
        if (!severed) {
            cut();
        }
    }

    @Override
    public InetAddress remoteHost() {
        return base.remoteHost();
    }

    @Override
    public boolean isEncrypted() {
        return base.isEncrypted();
    }

    private final class FromPeer implements Receiver {
        @Override
        public void onBytes(byte[] bytes, int offset, int length) {
            down.add(bytes, offset, length);
            pauseBase(!down.hasRoom());
        }

        @Override
        public void onDatagram(byte[] bytes, int offset, int length) {
            down.addDatagram(Arrays.copyOfRange(bytes, offset, offset + length));
        }

        @Override
        public void onWritable() {
            up.wake();
        }

        @Override
        public void onClosed(String why) {
            cause = why;
            up.kill();
            down.addEnd();
            if (severed || receiver == null) {
                finish();
            }
        }
    }

    private final class ToPeer implements Lane.Exit {
        @Override
        public boolean isOpen() {
            return base.isWritable();
        }

        @Override
        public void onBytes(byte[] bytes) {
            int length = conditioner.bytesBeforeCut(bytes.length);
            base.write(bytes, 0, length);
            base.flush();
            if (length < bytes.length) {
                // Closed, not aborted, so that exactly these bytes arrive.
                onEnd();
                tellClosed("The connection was cut");
            }
        }

        @Override
        public void onDatagram(byte[] bytes) {
            base.sendDatagram(bytes);
        }

        @Override
        public void onProgress() {
            if (pushedBack && up.hasRoom() && receiver != null) {
                pushedBack = false;
                receiver.onWritable();
            }
        }

        @Override
        public void onEnd() {
            base.close();
            finish();
        }
    }

    private final class ToUser implements Lane.Exit {
        @Override
        public boolean isOpen() {
            return !paused;
        }

        @Override
        public void onBytes(byte[] bytes) {
            int length = conditioner.bytesBeforeCut(bytes.length);
            if (receiver != null) {
                receiver.onBytes(bytes, 0, length);
            }
            if (length < bytes.length) {
                cut();
            }
        }

        @Override
        public void onDatagram(byte[] bytes) {
            if (receiver != null) {
                receiver.onDatagram(bytes, 0, bytes.length);
            }
        }

        @Override
        public void onProgress() {
            pauseBase(!down.hasRoom());
        }

        @Override
        public void onEnd() {
            finish();
            tellClosed(cause);
        }
    }
}
