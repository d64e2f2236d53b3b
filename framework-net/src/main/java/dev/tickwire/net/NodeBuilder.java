package dev.tickwire.net;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.message.Reply;
import dev.tickwire.net.room.Arrival;
import dev.tickwire.net.room.Cluster;
import dev.tickwire.net.room.internal.ClusterNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The settings of a server that is one node of several. {@code B} is the builder itself. */
public abstract class NodeBuilder<B> extends EndBuilder<B> {
    private final List<String> advertised = new ArrayList<>();
    private @Nullable Cluster cluster;
    private Arrival arrival = (session, player) -> {
        session.identify(player);
        return completedFuture(Reply.done());
    };

    NodeBuilder(Protocol game) {
        super(game);
    }

    /** Shares rooms with other servers. Clients then see them all, and a join takes a client to its room's server. */
    public B cluster(Cluster cluster) {
        this.cluster = cluster;
        return self();
    }

    /**
     * Where other nodes send clients: a host, which takes the place of the listeners' own, or a whole address, as behind
     * a proxy. The default is the listeners' addresses.
     */
    public B advertise(String... hostsOrAddresses) {
        advertised.addAll(List.of(hostsOrAddresses));
        return self();
    }

    /** For a login of the game's own. By default a redirected session just gets the identity that it had. */
    public B onArrival(Arrival arrival) {
        this.arrival = arrival;
        return self();
    }

    @Nullable
    ClusterNode newNode() {
        return cluster == null ? null : new ClusterNode(cluster, arrival, List.copyOf(advertised));
    }
}
