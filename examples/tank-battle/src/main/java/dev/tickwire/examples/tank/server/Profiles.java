package dev.tickwire.examples.tank.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonPrimitive;
import dev.tickwire.core.message.Answer;
import dev.tickwire.core.message.Done;
import dev.tickwire.core.message.Reply;
import dev.tickwire.core.session.Identity;
import dev.tickwire.core.session.Session;
import dev.tickwire.examples.tank.protocol.MsgGetAchieve;
import dev.tickwire.examples.tank.protocol.MsgGetText;
import dev.tickwire.examples.tank.protocol.MsgSaveText;
import dev.tickwire.net.NetServer;
import dev.tickwire.net.room.Room;
import dev.tickwire.server.account.Accounts;
import dev.tickwire.server.jdbc.Database;
import dev.tickwire.server.jdbc.Document;
import dev.tickwire.server.jdbc.Outbox;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** What is stored for each player: a notepad, and a record of wins and losses. */
final class Profiles {
    /** As JSON. With its wrapping, a note must fit into one frame of a Unity client. */
    private static final int MAX_NOTE_BYTES = 32_000;

    private static final Document<Notepad> NOTEPAD = Document.of("notepad", Notepad.class, new Notepad("new text"));
    private static final Document<Tally> TALLY = Document.of("record", Tally.class, Tally.NONE);

    private final Database database;
    private final Outbox<Outcome> outcomes;

    record Notepad(String text) {}

    /** It is also attached to the player's session, so that rooms can show it without the database. */
    record Tally(int win, int lost) {
        static final Tally NONE = new Tally(0, 0);

        /** From 0 to 1000: the share of wins, with ten imagined battles that keep newcomers near the middle. */
        int rating() {
            return (int) (1000 * (win + 5L) / (win + 10L + lost));
        }

        Tally after(boolean won) {
            return won ? new Tally(win + 1, lost) : new Tally(win, lost + 1);
        }
    }

    /** Whether each player, by id, won. */
    record Outcome(Map<String, Boolean> won) {}

    Profiles(Database database) {
        this.database = database;
        this.outcomes = database.outbox(
                "battles",
                Outcome.class,
                (tx, outcome) -> outcome.won.forEach((player, won) -> tx.update(TALLY, player, old -> old.after(won))));
    }

    void install(NetServer.Builder server) {
        server.onRequest(MsgGetText.class, MsgGetText.class, (session, request) -> Reply.later(readNote(session)))
                .onRequest(MsgSaveText.class, MsgSaveText.class, (session, note) -> saveNote(session, note.getText()))
                .onRequest(
                        MsgGetAchieve.class,
                        MsgGetAchieve.class,
                        (session, request) -> Reply.later(achievements(session)));
    }

    private CompletableFuture<Reply<MsgGetText>> readNote(Session session) {
        String player = Accounts.player(session).id();
        return database.read(
                session,
                tx -> Reply.reply(MsgGetText.newBuilder()
                        .setText(tx.get(NOTEPAD, player).text)
                        .build()));
    }

    private Answer<MsgSaveText> saveNote(Session session, String text) {
        if (new JsonPrimitive(text).toString().getBytes(UTF_8).length > MAX_NOTE_BYTES) {
            return Reply.refuse("The note is too long: it may take " + MAX_NOTE_BYTES + " bytes");
        }
        String player = Accounts.player(session).id();
        return Reply.later(database.write(session, tx -> {
            tx.update(NOTEPAD, player, old -> new Notepad(text));
            return Reply.reply(MsgSaveText.getDefaultInstance());
        }));
    }

    private CompletableFuture<Reply<MsgGetAchieve>> achievements(Session session) {
        return readTally(session, Accounts.player(session))
                .thenApply(reply -> reply.map(tally -> MsgGetAchieve.newBuilder()
                        .setWin(tally.win)
                        .setLost(tally.lost)
                        .build()));
    }

    CompletableFuture<Reply<Tally>> onLogin(Session session, Identity player) {
        return readTally(session, player).thenApply(reply -> reply.ifOk(tally -> session.attach(Tally.class, tally)));
    }

    private CompletableFuture<Reply<Tally>> readTally(Session session, Identity player) {
        return database.read(session, tx -> Reply.reply(tx.get(TALLY, player.id())));
    }

    /** Completes on the room's loop, once the outcome is safe from a crash. */
    CompletableFuture<Reply<Done>> store(Room room, Outcome outcome) {
        return outcomes.add(room, outcome);
    }
}
