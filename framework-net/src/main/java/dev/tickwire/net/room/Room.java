package dev.tickwire.net.room;

import dev.tickwire.core.event.Subscription;
import dev.tickwire.core.message.Answer;
import dev.tickwire.core.message.Done;
import dev.tickwire.core.message.Protocol;
import dev.tickwire.core.message.Refusal;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.message.Request;
import dev.tickwire.core.session.MessageHandler;
import dev.tickwire.core.session.RequestHandler;
import dev.tickwire.core.session.internal.Handlers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The server's side of one game among a few players. Extend it, set rules and handlers in the constructor, and override
 * the hooks that you need.
 *
 * <p>A room belongs to one loop. Its handlers, hooks and timers run there, so they take no locks; other threads come in
 * through {@link #execute}. Everything but rules, handlers and views works from {@link #onOpen} on.
 */
public abstract class Room implements Executor {
    final Handlers<Member> handlers = new Handlers<>();
    final RoomRules rules = new RoomRules(this::onRulesChanged);
    final List<Runnable> startTasks = new ArrayList<>();
    final List<Runnable> closeTasks = new ArrayList<>();

    @Nullable
    Function<Member, @Nullable Object> view;

    @Nullable
    OpenRoom open;

    protected Room() {}

    // Set-up.

    protected final RoomRules rules() {
        return rules;
    }

    /** Handles members' messages of this type, or of every type under it, in place of the server. */
    protected final <M> void onMessage(Class<M> type, MessageHandler<Member, M> handler) {
        handlers.onMessage(type, handler);
    }

    protected final <Q extends Request<R>, R> void onRequest(Class<Q> type, RequestHandler<Member, Q, R> handler) {
        handlers.onRequest(type, handler);
    }

    /** For requests that cannot implement {@link Request}, such as protobuf messages. */
    protected final <Q, R> void onRequest(Class<Q> type, Class<R> replyType, RequestHandler<Member, Q, R> handler) {
        handlers.onRequest(type, handler);
    }

    /**
     * Says what each member may see, such as its own hand and not the others'. The view is worked out after every
     * handler, hook and timer, and sent to a member when it differs from the last. Null sends nothing.
     */
    protected final void views(Function<Member, @Nullable Object> viewOf) {
        this.view = viewOf;
    }

    /** Runs a task before each {@link #onStart}. A room that is made to be extended leaves that hook free this way. */
    protected final void beforeStart(Runnable task) {
        startTasks.add(task);
    }

    /** Runs a task before {@link #onClose}, as {@link #beforeStart} does for a start. */
    protected final void beforeClose(Runnable task) {
        closeTasks.add(task);
    }

    protected static <R> Reply<R> reply(R value) {
        return Reply.reply(value);
    }

    protected static <R> Reply<R> refuse(String reason) {
        return Reply.refuse(reason);
    }

    protected static <R> Reply<R> refuse(Enum<?> code, String reason) {
        return Reply.refuse(code, reason);
    }

    protected static <R> Answer<R> later(CompletionStage<Reply<R>> reply) {
        return Reply.later(reply);
    }

    // Hooks.

    protected void onOpen() {}

    /** Returns why a player may not come in, or null. The others have not heard of the player yet. */
    protected @Nullable Refusal checkJoin(Member candidate) {
        return null;
    }

    /** Kicking the member here, or throwing, makes the join fail. */
    protected void onJoin(Member member) {}

    /** The member's connection broke. It keeps its seat. */
    protected void onAway(Member member) {}

    /** The member's session resumed, having missed nothing; or {@link #onRejoin} just ran. */
    protected void onBack(Member member) {}

    /** A new session took the member's seat with its key. It knows nothing of what was sent before. */
    protected void onRejoin(Member member) {}

    /** The member is out for good, and no longer among {@link #members()}. */
    protected void onLeave(Member member) {}

    /** The member's {@link Member#isReady()} changed. */
    protected void onReady(Member member) {}

    /** Returns why the owner may not start the match yet, or null. */
    protected @Nullable Refusal checkStart() {
        return null;
    }

    /** A booked room has all its players, or has waited long enough for them. By default the match starts. */
    protected void onGathered(Booking booking) {
        start();
    }

    protected void onStart() {}

    /** By default only the owner of a room that was made on purpose may kick, and not during a match. */
    protected boolean mayKick(Member by, Member target) {
        return by.isOwner() && !open().matchmade && !isPlaying();
    }

    /** Whether a draining server should wait for this room. By default it does from {@link #start} to {@link #finish}. */
    protected boolean hasRunningMatch() {
        return isPlaying();
    }

    /** The last member has gone, and the timers have stopped. */
    protected void onClose() {}

    // State.

    public final int id() {
        return open().id;
    }

    public final RoomInfo info() {
        return open().info();
    }

    public final boolean isPlaying() {
        return open().playing;
    }

    /** Whether it is booked, and still waits for its players. */
    public final boolean isGathering() {
        return open().gathering != null;
    }

    /** Players and spectators, longest-standing first. The list does not change, so you may kick while you loop. */
    public final List<Member> members() {
        return open().roster.members();
    }

    /** The members who are not spectators. */
    public final List<Member> players() {
        return open().roster.players();
    }

    /** The player in a slot, or null if it is free. */
    public final @Nullable Member player(int slot) {
        return players().stream()
                .filter(player -> player.slot() == slot)
                .findFirst()
                .orElse(null);
    }

    /** The longest-standing player. */
    public final @Nullable Member owner() {
        return players().isEmpty() ? null : players().get(0);
    }

    /** The server's clock, which clients read with {@code serverNanos()}. */
    public final long nowNanos() {
        return open().loop.nowNanos();
    }

    public final Protocol protocol() {
        return open().protocol();
    }

    // Actions.

    /** Sends to every member that knows the type, encoding once. A member that cannot keep up loses its session. */
    public final void broadcast(Object message) {
        broadcast(message, member -> true);
    }

    public final void broadcastExcept(Member skipped, Object message) {
        broadcast(message, member -> member != skipped);
    }

    public final void broadcast(Object message, Predicate<Member> to) {
        open().broadcast(message, to);
    }

    /** Removes a member from the room. Its session goes on. */
    public final void kick(Member member, String reason) {
        open().seating.remove(member, reason);
    }

    public final void setTeam(Member player, int team) {
        open().seating.setTeam(player, team);
    }

    /** Begins the match, unless it has begun or the server is draining. */
    public final void start() {
        open().setPlaying(true);
    }

    /** Begins the match on a member's word, if the rules and {@link #checkStart} allow. */
    public final Reply<Done> startBy(Member member) {
        return MemberRequests.start(member);
    }

    /** Ends the match. The room waits again, nobody is ready, and the seats of lost players are freed. */
    public final void finish() {
        open().setPlaying(false);
    }

    /** Sends everyone out, with this reason, and ends the room. */
    public final void close(String reason) {
        open().close(reason);
    }

    /** Runs a task once, unless it is cancelled or the room closes first. */
    public final Subscription after(Duration delay, Runnable task) {
        return open().timers.after(delay, task);
    }

    /** Runs a task on a schedule that does not drift, until the room closes. */
    public final Subscription every(Duration period, Runnable task) {
        return open().timers.every(period, task);
    }

    /**
     * Like {@link #every}, for a game that acts on its members' input only in this task. A busy server then reads their
     * sockets just before each run, which is much cheaper than reading each message as it comes. The task misses
     * nothing by it, but other handlers hear from the members up to one period later.
     */
    public final Subscription tick(Duration period, Runnable task) {
        return new Tick(open(), period, task);
    }

    /**
     * Counts memory that clients can make this room hold, such as a history or an upload. On the room's thread, tell the
     * meter how many bytes that is whenever it changes. All the meters of a server may read twice its {@code
     * maxBufferedBytes} together, each rounded down to 4 KiB. They end with their room.
     *
     * @param free runs if the server is past that and this meter reads the most, perhaps inside the call that raises a meter. It
     *     gets a reason for the players, and must let the memory go, as {@code this::close} does. The meter then reads 0
     */
    public final LongConsumer meterMemory(Consumer<String> free) {
        return new RoomMemory.Meter(this, free);
    }

    /** Runs a task on the room's thread, even if the room has closed by then. Any thread may call this. */
    @Override
    public final void execute(Runnable task) {
        OpenRoom room = open();
        room.loop.execute(() -> room.guard(task));
    }

    private void onRulesChanged() {
        if (open != null) {
            open.announce();
        }
    }

    OpenRoom open() {
        if (open == null) {
            throw new IllegalStateException(
                    "The room is not open yet; move this call from the constructor to onOpen()");
        }
        return open;
    }
}
