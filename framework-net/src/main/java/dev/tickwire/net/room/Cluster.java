package dev.tickwire.net.room;

import dev.tickwire.core.session.Identity;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What several servers share, as one of them sees it. Each is a node, and what it adds lasts as long as its lease. Any
 * thread may call it, and no method may block. While the store is down, futures fail at once.
 */
public interface Cluster {
    Duration RENEWAL = Duration.ofSeconds(1);
    /** A node that has not renewed for this long is gone, with its rooms. */
    Duration LEASE = Duration.ofSeconds(6);
    /** A node that has not renewed for this long gets no new rooms. */
    Duration DOUBT = Duration.ofMillis(2500);
    /** How long a group's new rooms keep going to one node, so that players who come together meet there. */
    Duration GROUP_PIN = Duration.ofSeconds(3);

    Duration TICKET_LIFE = Duration.ofSeconds(30);

    /**
     * What a node says of itself.
     *
     * @param load its rooms plus their members
     */
    record Status(List<String> addresses, int load, boolean takesRooms) {}

    /** What a ticket stands for. */
    record Pass(@Nullable Identity player) {}

    /** This node's name, which no other process has had. */
    String node();

    /** The rooms of all nodes. */
    RoomDirectory directory();

    /** Extends this node's lease and clears away lapsed nodes. False means that the node must add its rooms again. */
    CompletableFuture<Boolean> renew(Status status);

    /** Takes this node and its rooms out, without waiting for the lease. */
    CompletableFuture<Void> leave();

    /** The least loaded node that takes rooms, which then counts one more. This node wins ties, or if there is none. */
    CompletableFuture<String> place(@Nullable String group);

    /** Keeps a ticket for a node, and returns the node's addresses; none if it is gone. */
    CompletableFuture<List<String>> issue(String node, String ticket, Pass pass);

    /** Each ticket works once, and only on the node that it is for. */
    CompletableFuture<Optional<Pass>> redeem(String ticket);

    /** The form of a service, such as presence, that spans the nodes. A cluster in memory shares one {@code local}. */
    <T> T shared(Class<T> service, Supplier<T> local);
}
