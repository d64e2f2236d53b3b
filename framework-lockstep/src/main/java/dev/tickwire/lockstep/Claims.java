package dev.tickwire.lockstep;

import dev.tickwire.lockstep.internal.Wire;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Decides from the clients' claims whether, and how, a match ended. Checksums of later frames are a vote against. */
final class Claims {
    private static final Duration VOTING = Duration.ofSeconds(5);
    private static final Wire.End PLAYED_ON = Wire.End.getDefaultInstance();

    private final Collection<Peer> peers;
    private final int votingFrames;
    private final Map<Peer, Wire.End> claims = new LinkedHashMap<>();
    private long deadline;

    Claims(Cadence cadence, Collection<Peer> peers) {
        this.peers = peers;
        this.votingFrames = cadence.framesPerBatch() + cadence.frames(VOTING);
    }

    /** A claim outlives its player's leaving, but each slot has one. */
    void add(Peer peer, Wire.End claim, long newest) {
        if (claims.isEmpty()) {
            deadline = newest + votingFrames;
        }
        claims.keySet().removeIf(other -> other.slot() == peer.slot());
        claims.put(peer, claim);
    }

    long heldBytes() {
        long held = 0;
        for (Wire.End claim : claims.values()) {
            held += claim.getResult().size();
        }
        return held;
    }

    void withdraw(Peer peer) {
        claims.remove(peer);
    }

    Optional<Wire.End> decide(long newest) {
        if (claims.isEmpty()) {
            return Optional.empty();
        }
        long earliest =
                claims.values().stream().mapToLong(Wire.End::getFrame).min().orElseThrow();
        Map<Peer, Wire.End> votes = new LinkedHashMap<>(claims);
        peers.stream()
                .filter(peer -> peer.reportedThrough > earliest)
                .forEach(peer -> votes.putIfAbsent(peer, PLAYED_ON));
        Majority<Wire.End> verdict =
                Majority.of(votes, peers, newest >= deadline).orElse(null);
        if (verdict == null) {
            return Optional.empty();
        } else if (verdict.disputed()) {
            return Optional.of(
                    Wire.End.newBuilder().setFrame(earliest).setDisputed(true).build());
        } else if (!verdict.value().equals(PLAYED_ON)) {
            return Optional.of(verdict.value());
        }
        claims.keySet().forEach(peer -> peer.wantsBegin |= !peer.questioned);
        claims.clear();
        return Optional.empty();
    }
}
