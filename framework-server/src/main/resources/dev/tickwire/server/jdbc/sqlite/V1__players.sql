CREATE TABLE tw_accounts (
    id            TEXT NOT NULL PRIMARY KEY,
    name          TEXT NOT NULL,
    name_key      TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL
);

CREATE TABLE tw_documents (
    player  TEXT    NOT NULL,
    kind    TEXT    NOT NULL,
    version INTEGER NOT NULL DEFAULT 0,
    body    TEXT,
    PRIMARY KEY (player, kind)
);

CREATE TABLE tw_scores (
    board  TEXT    NOT NULL,
    player TEXT    NOT NULL,
    name   TEXT    NOT NULL,
    score  INTEGER NOT NULL,
    PRIMARY KEY (board, player)
);
CREATE INDEX tw_scores_by_rank ON tw_scores (board, score DESC, player);

CREATE TABLE tw_applied (
    id         TEXT NOT NULL PRIMARY KEY,
    expires_at INTEGER
);

CREATE INDEX tw_applied_by_expiry ON tw_applied (expires_at);
