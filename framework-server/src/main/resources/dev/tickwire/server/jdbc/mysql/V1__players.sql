-- Keys are binary, so that no collation of the server's decides which of them are equal.
CREATE TABLE tw_accounts (
    id            VARBINARY(255) NOT NULL PRIMARY KEY,
    name          VARCHAR(255)   NOT NULL,
    name_key      VARBINARY(255) NOT NULL UNIQUE,
    password_hash VARCHAR(255)   NOT NULL
) ENGINE = InnoDB CHARACTER SET utf8mb4;

CREATE TABLE tw_documents (
    player  VARBINARY(255) NOT NULL,
    kind    VARBINARY(255) NOT NULL,
    version BIGINT         NOT NULL DEFAULT 0,
    body    MEDIUMTEXT,
    PRIMARY KEY (player, kind)
) ENGINE = InnoDB CHARACTER SET utf8mb4;

CREATE TABLE tw_scores (
    board  VARBINARY(255) NOT NULL,
    player VARBINARY(255) NOT NULL,
    name   TEXT           NOT NULL,
    score  BIGINT         NOT NULL,
    PRIMARY KEY (board, player),
    INDEX tw_scores_by_rank (board, score DESC, player)
) ENGINE = InnoDB CHARACTER SET utf8mb4;

CREATE TABLE tw_applied (
    id         VARBINARY(255) NOT NULL PRIMARY KEY,
    expires_at BIGINT,
    INDEX tw_applied_by_expiry (expires_at)
) ENGINE = InnoDB;
