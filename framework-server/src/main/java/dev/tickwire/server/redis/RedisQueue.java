package dev.tickwire.server.redis;

import dev.tickwire.server.matchmaking.MatchQueue;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The searches of all nodes. The script takes each as its text, from which it reads the id, player and pool. */
final class RedisQueue implements MatchQueue {
    private final Store store;

    RedisQueue(Store store) {
        this.store = store;
    }

    @Override
    public CompletableFuture<Void> enter(Search search) {
        return store.tell("enter", LEASE.toMillis(), Texts.of(search));
    }

    @Override
    public CompletableFuture<List<String>> renew(List<Waiting> searches) {
        return store.call(
                "renew_searches",
                LEASE.toMillis(),
                searches.stream()
                        .flatMap(each -> Stream.of(Texts.of(each.search()), Long.toString(each.waitedMillis())))
                        .toList());
    }

    @Override
    public CompletableFuture<Void> withdraw(Search search) {
        return store.tell("withdraw", Texts.of(search));
    }

    @Override
    public CompletableFuture<List<Waiting>> turn(String pool) {
        return store.call("turn", pool, TURN.toMillis(), TURN_SIZE)
                .thenApply(pairs -> IntStream.range(0, pairs.size() / 2)
                        .mapToObj(i -> new Waiting(
                                Texts.read(pairs.get(2 * i), Search.class), Long.parseLong(pairs.get(2 * i + 1))))
                        .toList());
    }

    @Override
    public CompletableFuture<Boolean> take(List<Search> searches) {
        return store.call(
                        "take",
                        LEASE.toMillis(),
                        searches.stream().map(Texts::of).toList())
                .thenApply(reply -> !reply.isEmpty());
    }

    @Override
    public CompletableFuture<Void> post(String node, Match match) {
        return store.tell("post", node, Texts.of(match), LEASE.toMillis());
    }

    @Override
    public CompletableFuture<List<Match>> collect(String node) {
        return store.call("collect", node)
                .thenApply(texts -> texts.stream()
                        .map(text -> Texts.read(text, Match.class))
                        .toList());
    }
}
