package dev.tickwire.lockstep.sim;

import dev.tickwire.lockstep.sim.internal.Values;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Describes a lockstep game once, for its clients, its rooms and its replays. Immutable.
 *
 * <pre>{@code
 * static final Rules<Order, Settings, World> RULES = Rules
 *         .of("snake", Order.class, Arena.class, Settings.DEFAULT, World::new)
 *         .held(Steer.class)
 *         .result(Scores.class);
 * }</pre>
 *
 * <p>Commands, state, settings and result are protobuf messages, records or sealed interfaces of records. They need no
 * place in the game's {@code Protocol}.
 *
 * @param <C> the commands
 * @param <T> the settings of a match
 * @param <W> the simulation
 */
public final class Rules<C, T, W extends Simulation<C, ?>> {
    private static final int MAX_HELD_KINDS = 15;

    private record Game<C, T, W>(
            String name,
            Class<C> commandType,
            Class<?> stateType,
            Class<T> settingsType,
            Function<Start<T>, W> factory) {}

    /** The settings of a game that has none. */
    public record NoSettings() {}

    private final Game<C, T, W> game;
    private final int version;
    private final T settings;
    private final List<Predicate<? super C>> held;
    private final @Nullable Class<?> resultType;

    private Rules(
            Game<C, T, W> game,
            int version,
            T settings,
            List<Predicate<? super C>> held,
            @Nullable Class<?> resultType) {
        this.game = game;
        this.version = version;
        this.settings = settings;
        this.held = held;
        this.resultType = resultType;
    }

    public static <C, S, W extends Simulation<C, S>> Rules<C, NoSettings, W> of(
            String name, Class<C> commandType, Class<S> stateType, Function<Start<NoSettings>, W> factory) {
        return of(name, commandType, stateType, new NoSettings(), factory);
    }

    /** The factory makes a new simulation each time: a client that predicts runs two. */
    public static <C, S, T, W extends Simulation<C, S>> Rules<C, T, W> of(
            String name, Class<C> commandType, Class<S> stateType, T defaultSettings, Function<Start<T>, W> factory) {
        @SuppressWarnings("unchecked") // An object's class is a class of its type.
        Class<T> settingsType = (Class<T>) defaultSettings.getClass();
        // A type that cannot be sent fails here, and not in the middle of a match.
        List.of(commandType, stateType, settingsType).forEach(Values::of);
        return new Rules<>(
                new Game<>(name, commandType, stateType, settingsType, factory), 1, defaultSettings, List.of(), null);
    }

    /** Raise it whenever the same frames would play out differently. Other versions' matches and replays are refused. */
    public Rules<C, T, W> version(int version) {
        return new Rules<>(game, version, settings, held, resultType);
    }

    public int version() {
        return version;
    }

    /** The settings for a room to play with. Its clients get them from the room. */
    public Rules<C, T, W> settings(T settings) {
        return new Rules<>(game, version, settings, held, resultType);
    }

    public T settings() {
        return settings;
    }

    /**
     * Marks a type of command, such as a heading, as held: a newer one replaces it within a frame, a stale one is
     * dropped, and prediction repeats it. Every other command runs exactly once.
     */
    public Rules<C, T, W> held(Class<? extends C> type) {
        return heldIf(type::isInstance);
    }

    /** Like {@link #held}, for a kind of command that is not a type, such as one case of a protobuf {@code oneof}. */
    public Rules<C, T, W> heldIf(Predicate<? super C> kind) {
        if (held.size() == MAX_HELD_KINDS) {
            throw new IllegalArgumentException("A game may have " + MAX_HELD_KINDS + " kinds of held command");
        }
        List<Predicate<? super C>> kinds = Stream.<Predicate<? super C>>concat(held.stream(), Stream.of(kind))
                .toList();
        return new Rules<>(game, version, settings, kinds, resultType);
    }

    /** Which held kind a command is, counting from 1 in the order they were marked; 0 if it runs exactly once. */
    public int heldKind(C command) {
        for (int i = 0; i < held.size(); i++) {
            if (held.get(i).test(command)) {
                return i + 1;
            }
        }
        return 0;
    }

    /** The type that the simulation passes to {@link Frame#finish}. An endless game needs none. */
    public Rules<C, T, W> result(Class<?> type) {
        Values.of(type);
        return new Rules<>(game, version, settings, held, type);
    }

    public W create(Start<T> start) {
        return game.factory().apply(start);
    }

    public String name() {
        return game.name();
    }

    public Class<C> commandType() {
        return game.commandType();
    }

    public Class<?> stateType() {
        return game.stateType();
    }

    public Class<T> settingsType() {
        return game.settingsType();
    }

    public Optional<Class<?>> resultType() {
        return Optional.ofNullable(resultType);
    }
}
