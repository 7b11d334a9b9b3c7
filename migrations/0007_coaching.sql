-- Analyses that last, and puzzles that fit their solver.

-- Grows with each use, among one person's lines of one kind.
ALTER TABLE lines ADD COLUMN recency INTEGER NOT NULL DEFAULT 0;
UPDATE lines SET recency = id;
DROP INDEX lines_by_user;
CREATE INDEX lines_by_user ON lines (user_id, kind, recency);

-- A finished game that has been searched for the wins that one of its players missed.
CREATE TABLE missed_wins (
    user_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    -- Those that have yet to be their puzzle, as a JSON list of [moves played, length of the win].
    waiting TEXT    NOT NULL,
    PRIMARY KEY (user_id, game_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX missed_wins_by_game ON missed_wins (game_id);

-- The latest messages of a channel's daily puzzle.
CREATE TABLE puzzle_posts (
    message_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL REFERENCES daily_puzzles ON DELETE CASCADE,
    puzzle     INTEGER NOT NULL
) STRICT;
CREATE INDEX puzzle_posts_by_channel ON puzzle_posts (channel_id);

-- Who has solved one, in order of id.
CREATE TABLE post_solvers (
    id         INTEGER PRIMARY KEY,
    message_id INTEGER NOT NULL REFERENCES puzzle_posts ON DELETE CASCADE,
    user_id    INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    UNIQUE (message_id, user_id)
) STRICT;
CREATE INDEX post_solvers_by_user ON post_solvers (user_id);
