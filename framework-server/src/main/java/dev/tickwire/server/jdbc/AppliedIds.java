package dev.tickwire.server.jdbc;

import java.time.Duration;
import java.util.List;

/**
 * The table of outbox entries that have been applied. An id stays while its file may exist, however long its server is
 * down, and a week more, in case the file comes back from a backup.
 */
final class AppliedIds {
    static final Duration KEPT_FOR = Duration.ofDays(7);

    /** How many more ids may go than are retired, so that a backlog shrinks with no long transaction. */
    private static final int CATCH_UP = 1000;

    private AppliedIds() {}

    /** Returns false if the id is there already. */
    static boolean add(Transaction tx, String id) {
        boolean isNew = tx.sql()
                .select("SELECT 1 FROM tw_applied WHERE id = ?", id)
                .mapTo(Integer.class)
                .findOne()
                .isEmpty();
        if (isNew) {
            tx.sql().execute("INSERT INTO tw_applied (id) VALUES (?)", id);
        }
        return isNew;
    }

    /** Starts the last week of these ids, whose files are gone, and drops ids whose week is over. */
    static void retire(Transaction tx, List<String> ids, long nowMillis) {
        for (String id : ids) {
            tx.sql().execute("UPDATE tw_applied SET expires_at = ? WHERE id = ?", nowMillis + KEPT_FOR.toMillis(), id);
        }
        tx.sql()
                .select("SELECT id FROM tw_applied WHERE expires_at < ? LIMIT ?", nowMillis, ids.size() + CATCH_UP)
                .mapTo(String.class)
                .list()
                .forEach(id -> tx.sql().execute("DELETE FROM tw_applied WHERE id = ?", id));
    }
}
