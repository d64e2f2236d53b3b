package dev.tickwire.server.matchmaking;

import dev.tickwire.core.message.Answer;
import dev.tickwire.core.message.Done;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.Session;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.room.Matching;
import dev.tickwire.net.room.RoomRefusal;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Answers clients' {@code MatchSearch}es. In a cluster, all nodes share the queue.
 *
 * <pre>{@code
 * NetServer.builder(protocol)
 *         .room("arena", Arena::new)
 *         .install(Matchmaker.of(Mode.of("ranked", "arena").teamSizes(1, 2).rating(Ratings::of)))
 * }</pre>
 */
public final class Matchmaker implements Consumer<NetServer.Builder> {
    private final Map<String, Mode> modes = new HashMap<>();
    private volatile @Nullable Searches searches;

    private Matchmaker() {}

    public static Matchmaker of(Mode... modes) {
        Matchmaker matchmaker = new Matchmaker();
        for (Mode mode : modes) {
            if (matchmaker.modes.putIfAbsent(mode.name, mode) != null) {
                throw new IllegalArgumentException("There is a mode called " + mode.name + " already");
            }
        }
        return matchmaker;
    }

    @Override
    public void accept(NetServer.Builder builder) {
        builder.onStart(this::start)
                .onRequest(Matching.Find.class, this::find)
                .onMessage(
                        Matching.Cancel.class, (session, cancel) -> searches().cancel(session, cancel.searchId()))
                .onClose((session, reason) -> searches().forget(session));
    }

    private void start(NetServer server) {
        for (Mode mode : modes.values()) {
            if (!server.rooms().kinds().contains(mode.kind)) {
                throw new IllegalArgumentException(
                        "The mode " + mode.name + " needs a kind of room called " + mode.kind);
            }
        }
        searches = new Searches(server, modes);
    }

    private Answer<Done> find(Session session, Matching.Find find) {
        Mode mode = modes.get(find.mode());
        if (mode == null) {
            return Reply.refuse(RoomRefusal.INVALID, "There is no mode called " + find.mode());
        } else if (!mode.teamSizes.contains(find.teamSize())) {
            return Reply.refuse(RoomRefusal.INVALID, "The mode " + mode.name + " has no teams of " + find.teamSize());
        }
        return Reply.later(searches().begin(session, find, mode, mode.rating.applyAsInt(session)));
    }

    private Searches searches() {
        return Objects.requireNonNull(searches);
    }
}
