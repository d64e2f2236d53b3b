package dev.tickwire.lockstep;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What most players say.
 *
 * @param disputed whether that is no more than half of them; among equals it is then what the lowest slot says
 */
record Majority<V>(V value, boolean disputed) {
    /**
     * Counts the votes. Spectators count only in a match without players.
     *
     * @param overdue whether to stop waiting for those who are connected and have not voted
     * @return empty while votes to come could change the answer
     */
    static <V> Optional<Majority<V>> of(Map<Peer, V> votes, Collection<Peer> peers, boolean overdue) {
        boolean byPlayers = peers.stream().anyMatch(Peer::isPlayer);
        List<Peer> voters = votes.keySet().stream()
                .filter(peer -> peer.isPlayer() || !byPlayers)
                .sorted(Comparator.comparingInt(Peer::slot))
                .toList();
        long missing = overdue
                ? 0
                : peers.stream()
                        .filter(peer -> peer.isPlayer() == byPlayers
                                && !peer.away
                                && peer.isInStep()
                                && !votes.containsKey(peer))
                        .count();
        return voters.stream()
                .collect(Collectors.groupingBy(votes::get, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .reduce((best, next) -> next.getValue() > best.getValue() ? next : best)
                .map(best -> new Majority<>(best.getKey(), 2 * best.getValue() <= voters.size() + missing))
                .filter(majority -> !majority.disputed || missing == 0);
    }
}
