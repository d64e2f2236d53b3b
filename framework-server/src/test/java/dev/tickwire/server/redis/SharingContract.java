package dev.tickwire.server.redis;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.core.message.AnyMessage;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.session.Identity;
import dev.tickwire.net.room.RoomDirectory;
import dev.tickwire.net.room.RoomDirectory.Entry;
import dev.tickwire.net.room.RoomInfo;
import dev.tickwire.server.account.Presence;
import dev.tickwire.server.matchmaking.MatchQueue;
import dev.tickwire.server.matchmaking.MatchQueue.Match;
import dev.tickwire.server.matchmaking.MatchQueue.Search;
import dev.tickwire.server.matchmaking.MatchQueue.Waiting;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the directory, the queue and presence promise, on one node and on Redis. Each is seen from two ends. */
abstract class SharingContract {
    record Stakes(String label) {}

    static final Protocol PROTOCOL = Protocol.builder().add(Stakes.class).build();
    private static final String ODD = "牌 \"x\":*\n";

    record End(RoomDirectory rooms, MatchQueue queue, Presence presence) {}

    End one;
    End two;

    abstract void pass(Duration time) throws InterruptedException;

    static Entry room(int id, String kind, String code, boolean joinable) {
        RoomInfo info = new RoomInfo(id, kind, new AnyMessage(new Stakes(ODD)), 1, 2, 0, false, joinable);
        return new Entry(info, kind + " " + ODD, code, "somewhere");
    }

    private static Search search(String id, String player) {
        return new Search(id, "node", player + ODD, new Identity(player, ODD), "pool" + ODD, -5);
    }

    private List<Integer> listed(String kind, int after, int limit) {
        return two.rooms.list(kind, after, limit).join().stream()
                .map(RoomInfo::id)
                .toList();
    }

    private List<Search> waiting() throws InterruptedException {
        pass(MatchQueue.TURN.plusMillis(5));
        return two.queue.turn("pool" + ODD).join().stream().map(Waiting::search).toList();
    }

    @Test
    void idsRise() {
        assertThat(Stream.of(one, two, one).map(end -> end.rooms.nextId().join()))
                .containsExactly(1, 2, 3);
    }

    @Test
    void listsPublicRoomsInPagesByKind() {
        Stream.of(10, 2, 9).forEach(id -> one.rooms.put(room(id, "table", null, true)));
        one.rooms.put(room(3, ODD, null, false));
        one.rooms.put(room(4, "table", "CODE", true)).join();

        assertThat(listed(null, 0, 10)).containsExactly(2, 3, 9, 10);
        assertThat(listed("table", 0, 2)).containsExactly(2, 9);
        assertThat(listed("table", 9, 2)).containsExactly(10);
        assertThat(listed(ODD, -1, 2)).containsExactly(3);
        assertThat(listed("", 0, 2)).isEmpty();
    }

    @Test
    void findsTheOldestJoinableRoomAsItChanges() {
        Entry older = room(2, "table", null, true);
        Entry newer = room(10, "table", null, true);
        one.rooms.put(room(1, "table", "CODE", true));
        one.rooms.put(newer);
        one.rooms.put(older).join();
        assertThat(two.rooms.findJoinable(older.group()).join()).contains(older);
        assertThat(two.rooms.findJoinable("table").join()).isEmpty();

        one.rooms.put(room(2, "table", null, false)).join();
        assertThat(two.rooms.findJoinable(older.group()).join()).contains(newer);
        one.rooms.remove(10).join();
        assertThat(two.rooms.findJoinable(older.group()).join()).isEmpty();
        one.rooms.put(older).join();
        assertThat(two.rooms.findJoinable(older.group()).join()).contains(older);
        assertThat(listed(null, 0, 10)).containsExactly(2);
    }

    @Test
    void findsByIdAndCodeUntilRemoved() {
        Entry hidden = room(1, "table", "CODE", true);
        one.rooms.put(hidden).join();
        assertThat(two.rooms.find(1).join()).contains(hidden);
        assertThat(two.rooms.findByCode("CODE").join()).contains(hidden);
        assertThat(two.rooms.findByCode("").join()).isEmpty();

        one.rooms.remove(1);
        one.rooms.remove(1).join();
        assertThat(two.rooms.find(1).join()).isEmpty();
        assertThat(two.rooms.findByCode("CODE").join()).isEmpty();
    }

    @Test
    void searchesAreTakenAllOrNoneAndOnce() throws InterruptedException {
        Search ada = search("1", "ada");
        Search bo = search("2", "bo");
        Search cy = search("3", "cy");
        one.queue.enter(ada);
        one.queue.renew(List.of(new Waiting(bo, 9000), new Waiting(cy, 4000))).join();
        assertThat(waiting()).containsExactly(bo, cy, ada);

        assertThat(one.queue.take(List.of(ada, bo)).join()).isTrue();
        assertThat(two.queue.take(List.of(cy, bo)).join()).isFalse();
        assertThat(one.queue.renew(List.of(new Waiting(ada, 1))).join()).isEmpty();
        assertThat(waiting()).containsExactly(cy);
        one.queue.withdraw(cy).join();
        assertThat(two.queue.take(List.of(cy)).join()).isFalse();
    }

    @Test
    void aPlayersNewerSearchReplacesTheOlder() throws InterruptedException {
        Search older = search("1", "ada");
        Search newer = search("2", "ada");
        one.queue.enter(older).join();
        two.queue.enter(newer).join();

        assertThat(one.queue.renew(List.of(new Waiting(older, 1))).join()).containsExactly("1");
        assertThat(one.queue.take(List.of(older)).join()).isFalse();
        one.queue.withdraw(older).join();
        assertThat(waiting()).containsExactly(newer);
    }

    @Test
    void afterALeaseASilentSearchIsGoneAndATakenOneMayReturn() throws InterruptedException {
        Search taken = search("2", "bo");
        one.queue.enter(search("1", "ada"));
        one.queue.enter(taken);
        one.queue.take(List.of(taken)).join();
        pass(MatchQueue.LEASE.plusMillis(5));

        one.queue.renew(List.of(new Waiting(taken, 5000))).join();
        assertThat(waiting()).containsExactly(taken);
    }

    @Test
    void aTurnHoldsThoseWhoHaveWaitedLongest() throws InterruptedException {
        List<Waiting> crowd = IntStream.range(0, 2000)
                .mapToObj(i -> new Waiting(search("" + i, "player " + i), 60_000))
                .toList();
        one.queue.enter(search("last", "ada"));
        one.queue.renew(crowd).join();
        assertThat(waiting()).hasSize(2000).doesNotContain(search("last", "ada"));
    }

    @Test
    void postIsCollectedOnceAndInOrder() {
        Match first = new Match(ODD, 1, List.of(search("1", "ada")), List.of());
        Match second = new Match("ranked", 2, List.of(), List.of("key"));
        one.queue.post("far", first);
        one.queue.post("far", second).join();

        assertThat(two.queue.collect("near").join()).isEmpty();
        assertThat(two.queue.collect("far").join()).containsExactly(first, second);
        assertThat(two.queue.collect("far").join()).isEmpty();
    }

    /** Logs out as soon as it is asked to. */
    static final class Holder implements Presence.Holder {
        volatile boolean evicted;

        @Override
        public CompletableFuture<Void> evict() {
            evicted = true;
            return completedFuture(null);
        }
    }

    @Test
    void aClaimEvictsOnlyThePlayersLastHolder() {
        List<Holder> holders = Stream.generate(Holder::new).limit(4).toList();
        one.presence.claim(ODD, holders.get(0)).join();
        two.presence.claim(ODD, holders.get(1)).join();
        one.presence.release(ODD, holders.get(0));
        two.presence.claim(ODD, holders.get(2)).join();
        two.presence.release(ODD, holders.get(2));
        two.presence.claim(ODD, holders.get(3)).join();
        one.presence.claim("somebody else", new Holder()).join();

        assertThat(holders).extracting(holder -> holder.evicted).containsExactly(true, true, false, false);
    }
}
