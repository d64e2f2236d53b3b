package dev.tickwire.net.room;

import dev.tickwire.core.message.AnyMessage;
import dev.tickwire.core.message.Request;
import org.jspecify.annotations.Nullable;

/**
 * The request to enter a room, as in {@code Join.orCreate("table").withOptions(new Stakes(10)).withName("Ada")}.
 *
 * @param target a kind, an id, a code or a seat key, as {@code mode} says
 * @param mode absent means {@link Mode#OR_CREATE}
 */
public record Join(
        @Nullable Mode mode,
        @Nullable String target,
        @Nullable AnyMessage options,
        @Nullable String name,
        boolean spectator)
        implements Request<Seat> {

    /** How the room is found. */
    public enum Mode {
        OR_CREATE,
        CREATE,
        CREATE_PRIVATE,
        ID,
        CODE,
        SEAT
    }

    /** The oldest public room of this kind, with equal options and a free place; or else a new one. */
    public static Join orCreate(String kind) {
        return of(Mode.OR_CREATE, kind);
    }

    public static Join create(String kind) {
        return of(Mode.CREATE, kind);
    }

    /** A new room that is not listed. Others enter with its {@link Seat#code()}. */
    public static Join createPrivate(String kind) {
        return of(Mode.CREATE_PRIVATE, kind);
    }

    public static Join byId(int roomId) {
        return of(Mode.ID, Integer.toString(roomId));
    }

    /** Case, spaces and dashes do not matter. */
    public static Join byCode(String code) {
        return of(Mode.CODE, code);
    }

    /** Takes back the seat with this {@link Seat#key()}. A session that still has it is closed. */
    public static Join seat(String key) {
        return of(Mode.SEAT, key);
    }

    private static Join of(Mode mode, String target) {
        return new Join(mode, target, null, null, false);
    }

    /** The options of the room to find or create: any message of the protocol, up to 4 KiB as JSON. */
    public Join withOptions(Object message) {
        return new Join(mode, target, new AnyMessage(message), name, spectator);
    }

    /** The name to show, up to 64 characters. A session's identity, if it has one, wins. */
    public Join withName(String shown) {
        return new Join(mode, target, options, shown, spectator);
    }

    public Join asSpectator() {
        return new Join(mode, target, options, name, true);
    }

    /** Leaves out seat keys and codes, which are secrets. */
    @Override
    public String toString() {
        return "Join[" + mode + (mode == Mode.SEAT || mode == Mode.CODE ? "" : " " + target) + "]";
    }
}
