-- A game belongs to its players. Its server and its channel become optional.
-- Foreign keys are off while migrations run, so dropping a table deletes no other table's rows.

-- Discord says en-US for every server that has no language of its own.
ALTER TABLE servers ADD COLUMN community_locale TEXT;
UPDATE servers SET community_locale = nullif(locale, 'en-US');
ALTER TABLE servers DROP COLUMN locale;
-- A server that added only the commands has no bot user to remove, and so never expires.
ALTER TABLE servers ADD COLUMN has_bot INTEGER NOT NULL DEFAULT 1;
UPDATE servers SET has_bot = expires IS NULL;

-- The account's own names. A nickname stays in `members`, so it shows in its own server only.
ALTER TABLE people ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE people ADD COLUMN username TEXT NOT NULL DEFAULT '';
UPDATE people SET name = m.username, username = m.username FROM members m WHERE m.user_id = id;
ALTER TABLE members DROP COLUMN username;
-- Set once they have used the bot outside a server. They then outlast every server.
ALTER TABLE people ADD COLUMN outside_servers INTEGER NOT NULL DEFAULT 0;

CREATE TABLE new_challenges (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id     INTEGER REFERENCES servers ON DELETE CASCADE,
    channel_id    INTEGER,
    parent_id     INTEGER,
    place_state   TEXT    NOT NULL,
    public        INTEGER NOT NULL,
    challenger_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    opponent_id   INTEGER REFERENCES people ON DELETE CASCADE,
    color         TEXT    NOT NULL,
    rules         TEXT    NOT NULL,
    expansions    TEXT    NOT NULL,
    pace          TEXT    NOT NULL,
    rated         INTEGER NOT NULL,
    rematch_of    INTEGER REFERENCES games ON DELETE SET NULL,
    -- The moves that lead to the position to start from.
    opening       TEXT    NOT NULL,
    -- One that is no longer open stays until it expires, for its notice to tell of.
    status        TEXT    NOT NULL,
    silent        INTEGER NOT NULL,
    expires       INTEGER NOT NULL
) STRICT;

INSERT INTO sqlite_sequence SELECT 'new_challenges', seq FROM sqlite_sequence WHERE name = 'challenges';
INSERT INTO new_challenges
SELECT id, server_id, channel_id, parent_id, '"open"', 1, challenger_id, opponent_id, color, rules,
       expansions, pace, rated, NULL, opening, iif(declined, 'declined', 'open'), 0, expires
FROM challenges;
DROP TABLE challenges;
ALTER TABLE new_challenges RENAME TO challenges;

CREATE INDEX challenges_by_server ON challenges (server_id);
CREATE INDEX challenges_by_challenger ON challenges (challenger_id);
CREATE INDEX challenges_by_opponent ON challenges (opponent_id);
CREATE INDEX challenges_by_expiry ON challenges (expires);
CREATE INDEX challenges_by_rematch ON challenges (rematch_of) WHERE rematch_of IS NOT NULL;

-- Someone who is known only because they were challenged goes with their last challenge.
CREATE TRIGGER erase_challenged AFTER DELETE ON challenges BEGIN
    DELETE FROM people WHERE id = old.opponent_id AND NOT outside_servers
        AND NOT EXISTS (SELECT 1 FROM members WHERE user_id = people.id)
        AND NOT EXISTS (SELECT 1 FROM challenges WHERE opponent_id = people.id);
END;

CREATE TABLE new_games (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Its club. Without one, `number` is unique among its players' other such games.
    server_id   INTEGER REFERENCES servers ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    version     INTEGER NOT NULL,
    white_id    INTEGER REFERENCES people ON DELETE SET NULL,
    black_id    INTEGER REFERENCES people ON DELETE SET NULL,
    rules       TEXT    NOT NULL,
    expansions  TEXT    NOT NULL,
    pace        TEXT    NOT NULL,
    rated       INTEGER NOT NULL,
    -- The side that the computer plays, and how well.
    computer    TEXT,
    level       INTEGER,
    league_id   INTEGER REFERENCES leagues ON DELETE SET NULL,
    rematch_of  INTEGER REFERENCES games ON DELETE SET NULL,
    -- Its place. Without one, it is played in each player's DM with the bot.
    channel_id  INTEGER,
    parent_id   INTEGER,
    place_state TEXT    NOT NULL,
    -- Whether everyone in its club may watch, and not only those in its place.
    public      INTEGER NOT NULL,
    turn        TEXT    NOT NULL,
    due         INTEGER NOT NULL,
    stage       TEXT    NOT NULL,
    -- Set until the player to move can know of their turn. `due` is then put off by the wait.
    untold_since INTEGER,
    -- The version at which `due` was put off because the bot left the server.
    paused_at   INTEGER,
    offers      TEXT    NOT NULL,
    plans_saved INTEGER NOT NULL DEFAULT 0,
    result      TEXT CHECK (result IN ('white', 'black', 'draw', 'aborted')),
    reason      TEXT,
    -- How many of its moves were given as the position to start from.
    opening     INTEGER NOT NULL,
    started_at  INTEGER NOT NULL,
    ended_at    INTEGER,
    UNIQUE (server_id, number),
    CHECK ((result IS NULL) = (ended_at IS NULL))
) STRICT;

INSERT INTO sqlite_sequence SELECT 'new_games', seq FROM sqlite_sequence WHERE name = 'games';
INSERT INTO new_games (id, server_id, number, version, white_id, black_id, rules, expansions, pace,
                       rated, computer, level, league_id, channel_id, parent_id, place_state, public,
                       turn, due, stage, paused_at, offers, plans_saved, result, reason, opening,
                       started_at, ended_at)
SELECT id, server_id, number, version, white_id, black_id, rules, expansions, pace,
       rated, computer, level, league_id, channel_id, parent_id,
       iif(place_state = '"lost"', '"answer_only"', place_state), 1, turn, due, stage,
       (SELECT version FROM servers s WHERE s.id = server_id AND expires IS NOT NULL),
       offers, plans_saved, result, reason, opening, started_at, ended_at
FROM games;
DROP TABLE games;
ALTER TABLE new_games RENAME TO games;

CREATE INDEX games_by_white ON games (white_id, ended_at, server_id);
CREATE INDEX games_by_black ON games (black_id, ended_at, server_id);
CREATE INDEX games_by_channel ON games (channel_id, ended_at);
CREATE INDEX games_by_league ON games (league_id) WHERE league_id IS NOT NULL;
CREATE INDEX games_by_rematch ON games (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX clubless_games_by_due ON games (due) WHERE server_id IS NULL;

ALTER TABLE leagues ADD COLUMN place_state TEXT NOT NULL DEFAULT '"open"';
ALTER TABLE leagues ADD COLUMN public INTEGER NOT NULL DEFAULT 1;

-- A private board belongs to its owner, wherever they are.
DROP INDEX drafts_by_server;
ALTER TABLE drafts DROP COLUMN server_id;

-- How often a notice's channel has refused it. `attempts` counts outages.
ALTER TABLE jobs ADD COLUMN refusals INTEGER NOT NULL DEFAULT 0;

ALTER TABLE servers ADD COLUMN keep_pictures INTEGER NOT NULL DEFAULT 0;
ALTER TABLE people ADD COLUMN confirm_taps INTEGER NOT NULL DEFAULT 1;

-- Posted messages that are edited once they are out of date.
CREATE TABLE live_messages (
    message_id   INTEGER PRIMARY KEY,
    channel_id   INTEGER NOT NULL,
    game_id      INTEGER REFERENCES games ON DELETE CASCADE,
    challenge_id INTEGER REFERENCES challenges ON DELETE CASCADE,
    -- Set for a direct message.
    user_id      INTEGER REFERENCES people ON DELETE CASCADE,
    role         TEXT    NOT NULL,
    language     TEXT    NOT NULL,
    -- What a board folds to. It names no person. Without it, the board only loses its buttons.
    line         TEXT
) STRICT;

CREATE INDEX live_messages_by_game ON live_messages (game_id) WHERE game_id IS NOT NULL;
CREATE INDEX live_messages_by_challenge ON live_messages (challenge_id) WHERE challenge_id IS NOT NULL;
CREATE INDEX live_messages_by_user ON live_messages (user_id) WHERE user_id IS NOT NULL;

-- Seconds for which notices were tried while game time stood still. They count towards `jobs.due`.
ALTER TABLE clock ADD COLUMN stalled INTEGER NOT NULL DEFAULT 0;

CREATE TABLE bot (
    id             INTEGER PRIMARY KEY CHECK (id = 1),
    application_id INTEGER,
    -- Ids and versions that the latest run gives out are above this.
    id_floor       INTEGER NOT NULL
) STRICT;
INSERT INTO bot VALUES (1, NULL, 0);

-- A block is its owner's, so it outlasts the erasure of the person blocked.
CREATE TABLE blocks (
    user_id    INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    blocked_id INTEGER NOT NULL,
    UNIQUE (user_id, blocked_id)
) STRICT;

-- The last day's challenges that notified someone. That person may be stored nowhere else.
CREATE TABLE pings (
    challenger_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    opponent_id   INTEGER NOT NULL,
    expires       INTEGER NOT NULL
) STRICT;
CREATE INDEX pings_by_pair ON pings (challenger_id, opponent_id);
