package dev.tickwire.lockstep;

import dev.tickwire.lockstep.replay.internal.Stored;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Compares the clients' checksums, batch by batch, with the room's own or else with the majority's. */
final class Referee {
    private static final Duration VOTING = Duration.ofSeconds(2);
    private static final Duration REMEMBERED = Duration.ofSeconds(10);

    /**
     * A client differs.
     *
     * @param expected null if the others finished before this frame
     * @param actual null if this client did
     * @param witnesses the clients that have the expected state
     */
    record Finding(
            Peer odd,
            long frame,
            @Nullable Long expected,
            @Nullable Long actual,
            List<Peer> witnesses,
            boolean disputed) {}

    interface Listener {
        void agreed(Stored.Checksums checksums, List<Peer> witnesses);

        void differed(Finding finding);
    }

    private static final class Ballot {
        final Map<Peer, Stored.Checksums> votes = new LinkedHashMap<>();

        @Nullable
        Majority<Stored.Checksums> verdict;
    }

    private final Cadence cadence;
    private final Collection<Peer> peers;
    private final boolean roomDecides;
    private final Listener listener;
    private final NavigableMap<Long, Ballot> ballots = new TreeMap<>();
    private long newest;
    private boolean disputed;

    Referee(Cadence cadence, Collection<Peer> peers, boolean roomDecides, Listener listener) {
        this.cadence = cadence;
        this.peers = peers;
        this.roomDecides = roomDecides;
        this.listener = listener;
    }

    /** Whether some batch had no majority. */
    boolean sawDispute() {
        return disputed;
    }

    void frameClosed(long frame) {
        newest = frame;
        if (ballots.isEmpty()) {
            return;
        }
        long overdue = frame - cadence.frames(VOTING);
        if (overdue > 0 && overdue % cadence.framesPerBatch() == 0) {
            count(cadence.batchOf(overdue));
            ballots.headMap(oldestBatch()).clear();
        }
    }

    private long oldestBatch() {
        return cadence.batchOf(newest - cadence.frames(REMEMBERED)) - 1;
    }

    /** The room's own checksums, which come before any client's. */
    void declare(Stored.Checksums truth) {
        settle(ballot(cadence.batchOf(truth.getFirst())), new Majority<>(truth, false));
    }

    void report(Peer peer, Stored.Checksums checksums) {
        long batch = cadence.batchOf(checksums.getFirst());
        long last = cadence.checkedFrame(batch, checksums.getValuesCount() - 1);
        boolean wellFormed = checksums.getFirst() == cadence.checkedFrame(batch, 0)
                && checksums.getEvery() == cadence.checkEvery()
                && checksums.getValuesCount() <= cadence.checksPerBatch()
                && last >= checksums.getFirst()
                && last <= newest;
        if (!wellFormed
                || !peer.isInStep()
                || last <= peer.beganAt
                || checksums.getFirst() <= peer.reportedThrough
                || batch < oldestBatch()) {
            return;
        }
        peer.reportedThrough = last;
        Ballot ballot = ballot(batch);
        ballot.votes.put(peer, checksums);
        if (ballot.verdict != null) {
            judge(peer, checksums, ballot, ballot.verdict);
        } else {
            count(batch);
        }
    }

    private Ballot ballot(long batch) {
        return ballots.computeIfAbsent(batch, key -> new Ballot());
    }

    private void count(long batch) {
        Ballot ballot = ballots.get(batch);
        if (ballot != null && ballot.verdict == null && !roomDecides) {
            boolean overdue = newest >= (batch + 1) * cadence.framesPerBatch() + cadence.frames(VOTING);
            Majority.of(ballot.votes, peers, overdue).ifPresent(verdict -> settle(ballot, verdict));
        }
    }

    private void settle(Ballot ballot, Majority<Stored.Checksums> verdict) {
        ballot.verdict = verdict;
        disputed |= verdict.disputed();
        listener.agreed(verdict.value(), witnesses(ballot, verdict));
        // Ballots are remembered for a while, so equal votes share one copy.
        ballot.votes.replaceAll((peer, vote) -> vote.equals(verdict.value()) ? verdict.value() : vote);
        new LinkedHashMap<>(ballot.votes).forEach((peer, vote) -> judge(peer, vote, ballot, verdict));
    }

    private List<Peer> witnesses(Ballot ballot, Majority<Stored.Checksums> verdict) {
        return peers.stream()
                .filter(peer -> !peer.away && Objects.equals(verdict.value(), ballot.votes.get(peer)))
                .toList();
    }

    private void judge(Peer peer, Stored.Checksums vote, Ballot ballot, Majority<Stored.Checksums> verdict) {
        List<Long> expected = verdict.value().getValuesList();
        List<Long> actual = vote.getValuesList();
        if (expected.equals(actual)) {
            return;
        }
        int index = 0;
        while (Objects.equals(at(expected, index), at(actual, index))) {
            index++;
        }
        long batch = cadence.batchOf(vote.getFirst());
        // Its later batches follow from this fault, and must not sway a vote.
        ballots.tailMap(batch, false).values().forEach(later -> later.votes.remove(peer));
        listener.differed(new Finding(
                peer,
                cadence.checkedFrame(batch, index),
                at(expected, index),
                at(actual, index),
                witnesses(ballot, verdict),
                verdict.disputed()));
    }

    private static @Nullable Long at(List<Long> values, int index) {
        return index < values.size() ? values.get(index) : null;
    }
}
