package dev.tickwire.lockstep;

import com.google.protobuf.ByteString;
import dev.tickwire.lockstep.replay.internal.Coding;
import dev.tickwire.lockstep.replay.internal.Recorder;
import dev.tickwire.lockstep.replay.internal.Stored;
import dev.tickwire.lockstep.sim.Difference;
import java.io.IOException;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Acts on the referee's word: keeps a good snapshot in the log, and reports and repairs clients that differ. */
final class Keeper implements Referee.Listener {
    private static final Logger LOG = LoggerFactory.getLogger(Keeper.class);

    // A client that differs again and again is still repaired, but must not fill the log or the disk.
    private static final int MOST_REPORTS_PER_CLIENT = 3;
    private static final int MOST_REPORTS = 100;
    /** Decoding takes many times a state's size, on a thread that other rooms share, and a client chooses the bytes. */
    private static final int LARGEST_COMPARED = 64 << 10;

    /** What a desync's report keeps while it waits for both states. */
    private record Inquiry(
            Optional<FrameLog.Tail> lead,
            CompletableFuture<Optional<Snapshot>> expected,
            CompletableFuture<Optional<Snapshot>> actual) {}

    private final Coding<?, ?> coding;
    private final Stored.Match match;
    private final FrameLog log;
    private final Uploads uploads;
    private final Recorder recorder;
    private final Consumer<Desync> reports;
    private final Set<Inquiry> inquiries = Collections.newSetFromMap(new IdentityHashMap<>());
    private @Nullable Timeline<?, ?> own;
    private boolean fetching;
    private int turn;
    private int reported;

    Keeper(
            Coding<?, ?> coding,
            Stored.Match match,
            FrameLog log,
            Uploads uploads,
            Recorder recorder,
            Consumer<Desync> reports) {
        this.coding = coding;
        this.match = match;
        this.log = log;
        this.uploads = uploads;
        this.recorder = recorder;
        this.reports = reports;
    }

    /** Takes good states from the room's own simulation, and no longer from clients. */
    void trust(Timeline<?, ?> timeline) {
        own = timeline;
    }

    @Override
    public void agreed(Stored.Checksums checksums, List<Peer> witnesses) {
        recorder.checksums(checksums);
        int last = checksums.getValuesCount() - 1;
        long frame = checksums.getFirst() + (long) last * checksums.getEvery();
        if (!fetching && log.wantsSnapshot(frame)) {
            fetching = true;
            logFailure(good(frame, checksums.getValues(last), witnesses).thenAccept(good -> {
                fetching = false;
                good.ifPresent(state -> {
                    log.add(state);
                    recorder.state(state.stored());
                });
            }));
        }
    }

    @Override
    public void differed(Referee.Finding finding) {
        Peer odd = finding.odd();
        odd.questioned = true;
        boolean report = odd.desyncs++ < MOST_REPORTS_PER_CLIENT && reported++ < MOST_REPORTS;
        // Taken now, before newer snapshots push it out of the log.
        Optional<FrameLog.Tail> lead = report ? log.tail(finding.frame() - 1) : Optional.empty();
        var expected = good(finding.frame(), finding.expected(), finding.witnesses());
        var actual = fetch(finding.frame(), report ? finding.actual() : null, List.of(odd), largestOdd(expected));
        Inquiry inquiry = new Inquiry(lead, expected, actual);
        inquiries.add(inquiry);
        logFailure(expected.thenAcceptBoth(actual, (good, bad) -> {
            inquiries.remove(inquiry);
            good.ifPresent(log::add);
            odd.questioned = false;
            odd.wantsBegin = true;
            if (report) {
                reports.accept(new Desync(
                        finding,
                        good.isPresent() && bad.isPresent(),
                        good.flatMap(left -> bad.map(right -> compare(left, right)))
                                .orElse(List.of()),
                        () -> replay(finding.frame(), lead, good, bad)));
            }
        }));
    }

    boolean isInquiring() {
        return !inquiries.isEmpty();
    }

    Stream<FrameLog.Tail> leads() {
        return inquiries.stream().flatMap(inquiry -> inquiry.lead().stream());
    }

    /** The states that have come, and wait for the other of their pair. */
    long heldBytes() {
        return inquiries.stream()
                .flatMap(inquiry -> Stream.of(inquiry.expected(), inquiry.actual()))
                .distinct()
                .mapToLong(state -> sizeOf(state, 0))
                .sum();
    }

    private static int sizeOf(CompletableFuture<Optional<Snapshot>> state, int untilItComes) {
        return state.isDone() ? state.join().map(whole -> whole.bytes().size()).orElse(0) : untilItComes;
    }

    /** A room that has the true state at hand need not let a client fill its memory with one far larger. */
    private static int largestOdd(CompletableFuture<Optional<Snapshot>> expected) {
        int good = sizeOf(expected, Lockstep.MAX_SNAPSHOT_BYTES);
        return Math.min(Lockstep.MAX_SNAPSHOT_BYTES, Math.max(LARGEST_COMPARED, 2 * good));
    }

    private List<Difference> compare(Snapshot good, Snapshot bad) {
        if (Math.max(good.bytes().size(), bad.bytes().size()) > LARGEST_COMPARED) {
            return List.of();
        }
        try {
            return Difference.between(coding.decodeState(good.bytes()), coding.decodeState(bad.bytes()));
        } catch (IOException e) {
            LOG.debug("The states of frame {} cannot be compared", good.frame(), e);
            return List.of();
        }
    }

    private CompletableFuture<Optional<Snapshot>> good(long frame, @Nullable Long checksum, List<Peer> witnesses) {
        return own != null
                ? CompletableFuture.completedFuture(own.snapshot(frame))
                : fetch(frame, checksum, witnesses, Lockstep.MAX_SNAPSHOT_BYTES);
    }

    /** The holders take turns, so one that never answers cannot starve the room. */
    private CompletableFuture<Optional<Snapshot>> fetch(
            long frame, @Nullable Long checksum, List<Peer> holders, int mostBytes) {
        return checksum == null || holders.isEmpty()
                ? CompletableFuture.completedFuture(Optional.empty())
                : uploads.ask(holders.get(Math.floorMod(turn++, holders.size())), frame, checksum, mostBytes);
    }

    private ByteString replay(
            long frame, Optional<FrameLog.Tail> lead, Optional<Snapshot> good, Optional<Snapshot> bad) {
        ByteString.Output bytes = ByteString.newOutput();
        Recorder replay = new Recorder(bytes);
        replay.match(match);
        lead.ifPresent(tail -> {
            long number = tail.from().frame();
            if (number > 0) {
                replay.state(tail.from().stored());
            }
            for (byte[] each : tail.frames()) {
                replay.frame(++number, each);
            }
        });
        good.ifPresent(state -> replay.state(state.stored()));
        bad.ifPresent(state -> replay.claimed(state.stored()));
        replay.end(frame);
        return bytes.toByteString();
    }

    private static void logFailure(CompletableFuture<Void> work) {
        work.whenComplete((done, failure) -> {
            if (failure != null) {
                LOG.error("Handling a snapshot failed", failure);
            }
        });
    }
}
