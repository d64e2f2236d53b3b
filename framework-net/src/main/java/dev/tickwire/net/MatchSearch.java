package dev.tickwire.net;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.tickwire.core.event.Subscription;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.message.Reply;
import dev.tickwire.net.room.Join;
import dev.tickwire.net.room.Matching;
import dev.tickwire.net.room.RoomEvent;
import dev.tickwire.net.room.RoomRefusal;
import dev.tickwire.net.room.Seat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * A player's wait for a match, on a server that has a matchmaker. It ends in the match's room, whichever server has it.
 *
 * <pre>{@code
 * MatchSearch search = MatchSearch.start(net, "ranked", 2);
 * search.seat().thenAccept(seat -> ...);
 * }</pre>
 *
 * Use it where the client's listeners run.
 */
public final class MatchSearch {
    private final NetManager net;
    private final CompletableFuture<Reply<Seat>> seat = new CompletableFuture<>();
    private final List<Subscription> listening;
    private final int id = ThreadLocalRandom.current().nextInt();
    private final AtomicBoolean waiting = new AtomicBoolean(true);

    private MatchSearch(NetManager net) {
        this.net = net;
        this.listening = List.of(
                net.addMsgListener(Matching.Found.class, this::onFound),
                net.addMsgListener(Matching.Ended.class, ended -> {
                    if (ended.searchId() == id) {
                        refuse(ended.why());
                    }
                }),
                net.addMsgListener(RoomEvent.Entered.class, entered -> cancel()),
                net.addEventListener(event -> {
                    if (event instanceof NetEvent.Closed closed) {
                        refuse(Refusal.of(
                                Refusal.Code.SESSION_LOST, closed.reason().message()));
                    }
                }));
    }

    /** Enters the queue of a mode. A session has one search at a time, and none while it is in a room. */
    public static MatchSearch start(NetManager net, String mode, int teamSize) {
        MatchSearch search = new MatchSearch(net);
        net.request(new Matching.Find(search.id, mode, teamSize)).thenAccept(reply -> reply.ifRefused(search::refuse));
        return search;
    }

    /** Always completes: with the seat, or refused as {@code NO_MATCH}, {@code CANCELLED}, or as a join can be. */
    public CompletableFuture<Reply<Seat>> seat() {
        return seat.copy();
    }

    /** Leaves the queue. Returns false if it is too late: the search has ended, or is entering its room. */
    public boolean cancel() {
        if (!stopWaiting()) {
            return false;
        }
        net.send(new Matching.Cancel(id));
        seat.complete(Reply.refuse(RoomRefusal.CANCELLED, "The search was cancelled"));
        return true;
    }

    private void onFound(Matching.Found found) {
        if (found.searchId() == id && stopWaiting()) {
            Join join = Join.seat(found.seatKey());
            // The others are waiting, so a server that could not be reached gets a second try.
            net.join(join)
                    .thenCompose(
                            first -> first.isRefused(RoomRefusal.UNAVAILABLE) ? net.join(join) : completedFuture(first))
                    .thenAccept(seat::complete);
        }
    }

    private void refuse(Refusal why) {
        if (stopWaiting()) {
            seat.complete(Reply.refuse(why));
        }
    }

    private boolean stopWaiting() {
        listening.forEach(Subscription::cancel);
        return waiting.getAndSet(false);
    }
}
