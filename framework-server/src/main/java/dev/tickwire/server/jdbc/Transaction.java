package dev.tickwire.server.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickwire.core.session.Identity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jdbi.v3.core.Handle;

/**
 * What the work given to a {@link Database} can do. In a write, each document that it reads is its own until it ends,
 * so updates never overwrite each other. Players are named by {@link Identity#id()}.
 */
public final class Transaction {
    private static final int MAX_KEY_BYTES = 255;
    private static final int MAX_TOP = 1000;
    private static final String DOCUMENT = " WHERE player = ? AND kind = ?";

    private final Handle sql;
    private final Dialect dialect;
    private final boolean writing;

    Transaction(Handle sql, Dialect dialect, boolean writing) {
        this.sql = sql;
        this.dialect = dialect;
        this.writing = writing;
    }

    public <T> T get(Document<T> document, String player) {
        return document.read(column("body", String.class, document, player).orElse(null));
    }

    /** How many times the document has been written. With it, an edit of a stale copy can be refused. */
    public long version(Document<?> document, String player) {
        return column("version", Long.class, document, player).orElse(0L);
    }

    private <V> Optional<V> column(String column, Class<V> type, Document<?> document, String player) {
        if (writing) {
            // Only a row that exists can be locked.
            sql.execute(
                    "INSERT INTO tw_documents (player, kind) VALUES (?, ?)" + dialect.orUpdate("version = version"),
                    key(player),
                    document.name);
        }
        String lock = writing ? dialect.forUpdate() : "";
        return sql.select("SELECT " + column + " FROM tw_documents" + DOCUMENT + lock, player, document.name)
                .mapTo(type)
                .findOne();
    }

    /** Returns the new value. */
    public <T> T update(Document<T> document, String player, UnaryOperator<T> change) {
        requireWriting();
        T changed = change.apply(get(document, player));
        sql.execute(
                "UPDATE tw_documents SET body = ?, version = version + 1" + DOCUMENT,
                document.write(changed),
                player,
                document.name);
        return changed;
    }

    public void setScore(String board, Identity player, long score) {
        putScore(board, player, score, "?");
    }

    /** A player who is not on the board starts from 0. */
    public void addScore(String board, Identity player, long points) {
        putScore(board, player, points, "score + ?");
    }

    private void putScore(String board, Identity player, long number, String newScore) {
        requireWriting();
        sql.execute(
                "INSERT INTO tw_scores (board, player, name, score) VALUES (?, ?, ?, ?)"
                        + dialect.orUpdate("name = ?, score = " + newScore),
                key(board),
                key(player.id()),
                player.name(),
                number,
                player.name(),
                number);
    }

    /** The highest scores, best first. At most 1,000. */
    public List<Ranking> top(String board, int count) {
        if (count < 0 || count > MAX_TOP) {
            throw new IllegalArgumentException("count is " + count + "; it must be from 0 to " + MAX_TOP);
        }
        List<Ranking> top = new ArrayList<>();
        for (Ranking row : scores("ORDER BY score DESC, player LIMIT ?", board, count)) {
            Ranking above = top.isEmpty() ? null : top.get(top.size() - 1);
            long rank = above != null && above.score() == row.score() ? above.rank() : top.size() + 1;
            top.add(new Ranking(rank, row.player(), row.score()));
        }
        return top;
    }

    /** Empty if the player has no score on this board. */
    public Optional<Ranking> rank(String board, String player) {
        return scores("AND player = ?", board, player).stream().findFirst().map(own -> {
            long above = sql.select("SELECT COUNT(*) FROM tw_scores WHERE board = ? AND score > ?", board, own.score())
                    .mapTo(Long.class)
                    .one();
            return new Ranking(above + 1, own.player(), own.score());
        });
    }

    private List<Ranking> scores(String clause, String board, Object parameter) {
        return sql.select("SELECT player, name, score FROM tw_scores WHERE board = ? " + clause, board, parameter)
                .map((row, context) -> new Ranking(0, new Identity(row.getString(1), row.getString(2)), row.getLong(3)))
                .list();
    }

    /** Jdbi's handle, inside this transaction, for the game's own tables. */
    public Handle sql() {
        return sql;
    }

    private void requireWriting() {
        if (!writing) {
            throw new IllegalStateException("This transaction only reads; use Database.write");
        }
    }

    /** MySQL could otherwise cut two long keys down to one. */
    static String key(String key) {
        if (key.getBytes(UTF_8).length > MAX_KEY_BYTES) {
            throw new IllegalArgumentException("An id or a name may take " + MAX_KEY_BYTES + " bytes: " + key);
        }
        return key;
    }
}
