-- Columns named *_at hold seconds by the wall clock; due, expires and *_until hold game time.

-- Game time is the wall clock less `downtime`.
CREATE TABLE clock (
    id       INTEGER PRIMARY KEY CHECK (id = 1),
    downtime INTEGER NOT NULL,
    seen_at  INTEGER NOT NULL
) STRICT;

CREATE TABLE servers (
    id          INTEGER PRIMARY KEY,
    locale      TEXT    NOT NULL,
    language    TEXT,
    channel_id  INTEGER,
    threads     INTEGER NOT NULL DEFAULT 1,
    rules       TEXT    NOT NULL DEFAULT 'classic',
    expansions  TEXT    NOT NULL DEFAULT '',
    pace        TEXT    NOT NULL DEFAULT '3d',
    -- Set when the bot is removed from the server.
    expires     INTEGER
) STRICT;
CREATE INDEX servers_by_expiry ON servers (expires) WHERE expires IS NOT NULL;

CREATE TABLE people (
    id             INTEGER PRIMARY KEY,
    locale         TEXT    NOT NULL,
    language       TEXT,
    notices        TEXT    NOT NULL DEFAULT 'mention',
    confirm_moves  INTEGER NOT NULL DEFAULT 0,
    direct_channel INTEGER,
    away_until     INTEGER NOT NULL DEFAULT 0,
    vacation_year  INTEGER NOT NULL DEFAULT 0,
    vacation_days  INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Names are kept by server, so that a nickname never shows in another one.
CREATE TABLE members (
    server_id   INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id     INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    name        TEXT    NOT NULL,
    username    TEXT    NOT NULL,
    PRIMARY KEY (server_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_user ON members (user_id);

CREATE TABLE challenges (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id     INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id    INTEGER NOT NULL,
    parent_id     INTEGER,
    challenger_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    opponent_id   INTEGER REFERENCES people ON DELETE CASCADE,
    color         TEXT    NOT NULL,
    rules         TEXT    NOT NULL,
    expansions    TEXT    NOT NULL,
    pace          TEXT    NOT NULL,
    rated         INTEGER NOT NULL DEFAULT 0,
    -- The moves that lead to the position to start from.
    opening       TEXT    NOT NULL DEFAULT '',
    -- A declined challenge stays until it expires, for its notice to tell of.
    declined      INTEGER NOT NULL DEFAULT 0,
    expires       INTEGER NOT NULL
) STRICT;
CREATE INDEX challenges_by_server ON challenges (server_id);
CREATE INDEX challenges_by_challenger ON challenges (challenger_id, server_id);
CREATE INDEX challenges_by_opponent ON challenges (opponent_id, server_id);
CREATE INDEX challenges_by_expiry ON challenges (expires);

CREATE TABLE games (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id   INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    version     INTEGER NOT NULL,
    white_id    INTEGER REFERENCES people ON DELETE SET NULL,
    black_id    INTEGER REFERENCES people ON DELETE SET NULL,
    rules       TEXT    NOT NULL,
    expansions  TEXT    NOT NULL,
    pace        TEXT    NOT NULL,
    rated       INTEGER NOT NULL DEFAULT 0,
    -- The side that the computer plays, and how well.
    computer    TEXT,
    level       INTEGER,
    league_id   INTEGER REFERENCES leagues ON DELETE SET NULL,
    channel_id  INTEGER NOT NULL,
    parent_id   INTEGER,
    place_state TEXT    NOT NULL,
    turn        TEXT    NOT NULL,
    due         INTEGER NOT NULL,
    stage       TEXT    NOT NULL,
    offers      TEXT    NOT NULL,
    plans_saved INTEGER NOT NULL DEFAULT 0,
    result      TEXT CHECK (result IN ('white', 'black', 'draw', 'aborted')),
    reason      TEXT,
    -- How many of its moves were given as the position to start from.
    opening     INTEGER NOT NULL DEFAULT 0,
    started_at  INTEGER NOT NULL,
    ended_at    INTEGER,
    UNIQUE (server_id, number),
    CHECK ((result IS NULL) = (ended_at IS NULL))
) STRICT;
CREATE INDEX games_by_white ON games (white_id, server_id, ended_at);
CREATE INDEX games_by_black ON games (black_id, server_id, ended_at);
CREATE INDEX games_by_channel ON games (channel_id, ended_at);
CREATE INDEX games_by_league ON games (league_id) WHERE league_id IS NOT NULL;

CREATE TABLE moves (
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    ply       INTEGER NOT NULL,
    notation  TEXT    NOT NULL,
    played_at INTEGER NOT NULL,
    PRIMARY KEY (game_id, ply)
) STRICT, WITHOUT ROWID;

-- Conditional moves: a line in notation, from the game's current position.
CREATE TABLE plans (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    id      INTEGER NOT NULL,
    owner   TEXT    NOT NULL,
    moves   TEXT    NOT NULL,
    PRIMARY KEY (game_id, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE drafts (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id    INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    game_id    INTEGER REFERENCES games ON DELETE CASCADE,
    version    INTEGER NOT NULL,
    kind       TEXT    NOT NULL,
    purpose    TEXT    NOT NULL,
    rules      TEXT    NOT NULL,
    expansions TEXT    NOT NULL,
    moves      TEXT    NOT NULL,
    base       INTEGER NOT NULL,
    expires    INTEGER NOT NULL
) STRICT;
CREATE INDEX drafts_by_server ON drafts (server_id);
CREATE INDEX drafts_by_user ON drafts (user_id, kind);
CREATE INDEX drafts_by_game ON drafts (game_id);
CREATE INDEX drafts_by_expiry ON drafts (expires);

-- Ids are never used twice, because they are the nonces of messages.
CREATE TABLE jobs (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    lane         TEXT    NOT NULL,
    due          INTEGER NOT NULL,
    attempts     INTEGER NOT NULL DEFAULT 0,
    task         TEXT    NOT NULL,
    game_id      INTEGER REFERENCES games ON DELETE CASCADE,
    challenge_id INTEGER REFERENCES challenges ON DELETE CASCADE,
    -- Set for a direct message.
    user_id      INTEGER REFERENCES people ON DELETE CASCADE
) STRICT;
CREATE INDEX jobs_by_due ON jobs (lane, due);
CREATE INDEX jobs_by_game ON jobs (game_id, lane) WHERE game_id IS NOT NULL;
CREATE INDEX jobs_by_challenge ON jobs (challenge_id) WHERE challenge_id IS NOT NULL;
CREATE INDEX jobs_by_user ON jobs (user_id) WHERE user_id IS NOT NULL;

-- Games whose notices could not be delivered to a player, until their next command.
CREATE TABLE missed_notices (
    user_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (user_id, game_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX missed_notices_by_game ON missed_notices (game_id);

CREATE TABLE ratings (
    server_id  INTEGER NOT NULL,
    user_id    INTEGER NOT NULL,
    rating     REAL    NOT NULL,
    deviation  REAL    NOT NULL,
    volatility REAL    NOT NULL,
    PRIMARY KEY (server_id, user_id),
    FOREIGN KEY (server_id, user_id) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_by_rating ON ratings (server_id, rating);

CREATE TABLE rating_changes (
    id         INTEGER PRIMARY KEY,
    server_id  INTEGER NOT NULL,
    user_id    INTEGER NOT NULL,
    game_id    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    before     REAL    NOT NULL,
    after      REAL    NOT NULL,
    changed_at INTEGER NOT NULL,
    UNIQUE (game_id, user_id),
    FOREIGN KEY (server_id, user_id) REFERENCES members ON DELETE CASCADE
) STRICT;
CREATE INDEX rating_changes_by_member ON rating_changes (server_id, user_id);

CREATE TABLE leagues (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id    INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number       INTEGER NOT NULL,
    organiser_id INTEGER REFERENCES people ON DELETE SET NULL,
    channel_id   INTEGER NOT NULL,
    parent_id    INTEGER,
    name         TEXT,
    rules        TEXT    NOT NULL,
    expansions   TEXT    NOT NULL,
    pace         TEXT    NOT NULL,
    rated        INTEGER NOT NULL,
    cycles       TEXT    NOT NULL,
    at_once      INTEGER NOT NULL,
    phase        TEXT    NOT NULL,
    -- The schedule with its results, which names entrants by position.
    pairings     TEXT    NOT NULL,
    created_at   INTEGER NOT NULL,
    changed_at   INTEGER NOT NULL,
    UNIQUE (server_id, number)
) STRICT;
CREATE INDEX leagues_by_organiser ON leagues (organiser_id);

CREATE TABLE entrants (
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    position  INTEGER NOT NULL,
    user_id   INTEGER REFERENCES people ON DELETE SET NULL,
    withdrawn INTEGER NOT NULL,
    PRIMARY KEY (league_id, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_user ON entrants (user_id);

CREATE TABLE reviews (
    game_id        INTEGER UNIQUE REFERENCES games ON DELETE CASCADE,
    draft_id       INTEGER UNIQUE REFERENCES drafts ON DELETE CASCADE,
    -- White's expected score in percent, a byte for each position.
    chances        BLOB NOT NULL,
    turning_points TEXT NOT NULL,
    CHECK ((game_id IS NULL) != (draft_id IS NULL))
) STRICT;

CREATE TABLE solvers (
    user_id     INTEGER PRIMARY KEY REFERENCES people ON DELETE CASCADE,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    solved      INTEGER NOT NULL
) STRICT;

CREATE TABLE puzzles_seen (
    user_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    puzzle  INTEGER NOT NULL,
    PRIMARY KEY (user_id, puzzle)
) STRICT, WITHOUT ROWID;
