package dev.tickwire.server.matchmaking;

import dev.tickwire.core.session.Session;
import java.time.Duration;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One way to play, and how players are matched for it. Set it up before the server starts. */
public final class Mode {
    final String name;
    final String kind;
    int teams = 2;
    Set<Integer> teamSizes = Set.of(1);
    ToIntFunction<Session> rating = session -> 0;
    IntFunction<@Nullable Object> options = teamSize -> null;
    Duration timeout = Duration.ofMinutes(2);
    Duration patience = Duration.ofSeconds(10);
    private @Nullable Duration startShortAfter;
    private int firstWindow = 100;
    private int widening = 25;

    private Mode(String name, String kind) {
        this.name = name;
        this.kind = kind;
    }

    /** Clients search by {@code name}, and each match gets a private room of this kind. */
    public static Mode of(String name, String roomKind) {
        return new Mode(name, roomKind);
    }

    /** The default is 2. All against all is one team. */
    public Mode teams(int count) {
        this.teams = atLeast(1, "teams", count);
        return this;
    }

    /** The sizes that players may ask for. Each has a queue of its own. The default is 1. */
    public Mode teamSizes(int size, int... more) {
        this.teamSizes = IntStream.concat(IntStream.of(size), IntStream.of(more))
                .mapToObj(each -> atLeast(1, "A team size", each))
                .collect(Collectors.toUnmodifiableSet());
        return this;
    }

    /** Reads a player's rating, on the session's loop. By default all are equal. */
    public Mode rating(ToIntFunction<Session> ratingOf) {
        this.rating = ratingOf;
        return this;
    }

    /** How far apart the ratings of a match may be: 100 at first by default, and 25 more for each second of waiting. */
    public Mode window(int first, int morePerSecond) {
        this.firstWindow = atLeast(0, "The first window", first);
        this.widening = atLeast(0, "The window's widening", morePerSecond);
        return this;
    }

    /** When a search ends as {@code NO_MATCH}. The default is 2 minutes. */
    public Mode timeout(Duration time) {
        this.timeout = positive("timeout", time);
        return this;
    }

    /** After this wait a player gets a match with whoever fits, even alone. For games that fill teams with bots. */
    public Mode startShortAfter(Duration wait) {
        this.startShortAfter = positive("startShortAfter", wait);
        return this;
    }

    /** How long a match's room waits for its players to come. The default is 10 s. */
    public Mode patience(Duration time) {
        this.patience = positive("patience", time);
        return this;
    }

    /** The room's options for each team size, if its kind takes any. */
    public Mode options(IntFunction<?> forTeamSize) {
        this.options = forTeamSize::apply;
        return this;
    }

    long windowAfter(long waitedMillis) {
        return firstWindow + widening * waitedMillis / 1000;
    }

    boolean startsShortAfter(long waitedMillis) {
        return startShortAfter != null && waitedMillis >= startShortAfter.toMillis();
    }

    private static int atLeast(int least, String what, int value) {
        if (value < least) {
            throw new IllegalArgumentException(what + " is " + value + "; it must be at least " + least);
        }
        return value;
    }

    private static Duration positive(String what, Duration time) {
        if (time.toMillis() < 1) {
            throw new IllegalArgumentException(what + " is " + time.toMillis() + " ms; it must be positive");
        }
        return time;
    }
}
