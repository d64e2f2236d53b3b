package dev.tickwire.net.room;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.tickwire.core.message.Done;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.Identity;
import dev.tickwire.core.session.Session;
import dev.tickwire.core.session.internal.Endpoint;
import dev.tickwire.net.room.internal.ClusterNode;
import dev.tickwire.net.room.internal.Journey;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** In a cluster, finds the node that a client's join means, and sends the client there or receives it. */
final class Routing {
    private final ClusterNode node;
    private final Cluster cluster;
    private final RoomRegistry registry;
    private final Joining joining;

    Routing(ClusterNode node, RoomRegistry registry, Joining joining) {
        this.node = node;
        this.cluster = node.cluster;
        this.registry = registry;
        this.joining = joining;
    }

    static boolean canFollow(Session session) {
        return ((Endpoint) session).isNative() && session.accepts(Transfer.Redirect.class);
    }

    CompletableFuture<Reply<Seat>> join(Endpoint session, Join join) {
        Journey journey = session.attachment(Journey.class);
        session.attach(Journey.class, null);
        if (journey == Journey.STAYED) {
            return makeDo(session, join);
        } else if (journey == Journey.ARRIVED || !canFollow(session) || session.attachment(Membership.class) != null) {
            return joining.join(session, join);
        }
        return session.holdMessages(() -> nodeOf(join)
                .thenCompose(there ->
                        there.equals(cluster.node()) ? completedFuture(Step.JOIN_HERE) : redirect(session, there))
                .exceptionally(storeIsDown -> Step.MAKE_DO)
                .thenCompose(step -> switch (step) {
                    case JOIN_HERE -> joining.join(session, join);
                    case MAKE_DO -> makeDo(session, join);
                    case LEAVE ->
                        completedFuture(Reply.refuse(Transfer.Code.TRANSFER_BEGUN, "The room is on another server"));
                }));
    }

    private enum Step {
        JOIN_HERE,
        MAKE_DO,
        LEAVE
    }

    /** Joins here for want of the right node. A room that is not here may well exist, and the refusal says so. */
    private CompletableFuture<Reply<Seat>> makeDo(Endpoint session, Join join) {
        return joining.join(session, join)
                .thenApply(seat -> seat.isRefused(RoomRefusal.NO_SUCH_ROOM) || seat.isRefused(RoomRefusal.NO_SUCH_SEAT)
                        ? Reply.refuse(RoomRefusal.UNAVAILABLE, "The room's server cannot be reached now")
                        : seat);
    }

    private CompletableFuture<String> nodeOf(Join join) {
        String target = Objects.requireNonNullElse(join.target(), "");
        Join.Mode mode = Objects.requireNonNullElse(join.mode(), Join.Mode.OR_CREATE);
        return switch (mode) {
            case ID ->
                lookUp(rooms ->
                        rooms.find(Joining.idOf(target)).thenApply(hit -> hit.filter(entry -> entry.code() == null)));
            case SEAT -> lookUp(rooms -> rooms.find(Joining.idOf(Secrets.roomOfSeatKey(target))));
            case CODE -> lookUp(rooms -> rooms.findByCode(Secrets.tidyCode(target)));
            case OR_CREATE, CREATE, CREATE_PRIVATE -> {
                Reply<OpenRoom.Blueprint> blueprint = registry.blueprint(target, join.options(), mode);
                if (!blueprint.isOk()) {
                    yield completedFuture(cluster.node());
                }
                yield mode == Join.Mode.OR_CREATE
                        ? nodeOfGroup(blueprint.value().group())
                        : cluster.place(null);
            }
        };
    }

    /** This node's own rooms are found without the cluster. */
    private CompletableFuture<String> lookUp(
            Function<RoomDirectory, CompletableFuture<Optional<RoomDirectory.Entry>>> query) {
        return query.apply(node)
                .thenCompose(own -> own.isPresent() ? completedFuture(own) : query.apply(cluster.directory()))
                .thenApply(hit -> hit.map(RoomDirectory.Entry::node).orElse(cluster.node()));
    }

    private CompletableFuture<String> nodeOfGroup(String group) {
        return cluster.directory()
                .findJoinable(group)
                .thenCompose(hit -> hit.isPresent() ? completedFuture(hit.get().node()) : cluster.place(group));
    }

    private CompletableFuture<Step> redirect(Endpoint session, String there) {
        String ticket = Secrets.token();
        return cluster.issue(there, ticket, new Cluster.Pass(session.identity()))
                .thenApply(addresses -> {
                    if (addresses.isEmpty()) {
                        return Step.MAKE_DO;
                    }
                    session.attach(Journey.class, Journey.LEAVING);
                    session.send(new Transfer.Redirect(addresses, ticket));
                    return Step.LEAVE;
                });
    }

    CompletableFuture<Reply<Done>> arrive(Session session, Transfer.Arrive arrive) {
        if (session.identity() != null || session.attachment(Membership.class) != null) {
            return completedFuture(Reply.refuse(RoomRefusal.NOT_ALLOWED, "A ticket is for a new session"));
        }
        return session.holdMessages(() -> cluster.redeem(String.valueOf(arrive.ticket()))
                .exceptionally(storeIsDown -> Optional.empty())
                .thenComposeAsync(pass -> admit(session, pass), session.executor()));
    }

    private CompletableFuture<Reply<Done>> admit(Session session, Optional<Cluster.Pass> pass) {
        if (pass.isEmpty()) {
            return completedFuture(Reply.refuse(RoomRefusal.NOT_ALLOWED, "The ticket is not valid"));
        }
        session.attach(Journey.class, Journey.ARRIVED);
        Identity player = pass.get().player();
        return player == null
                ? completedFuture(Reply.done())
                : node.arrival.admit(session, player).thenApply(reply -> reply.map(any -> new Done()));
    }
}
