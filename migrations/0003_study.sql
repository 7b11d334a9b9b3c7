-- Showing, studying and learning.

-- A plan becomes an analysis of its game, and no longer ends with that game's next move.
UPDATE drafts SET kind = 'analysis', purpose = json_object('analysis', json_object('game', game_id))
WHERE kind = 'plan';

-- The index of the move that lost the game, or the number of moves if none did. It is unset for a
-- game with no loser, and in a review from before this column.
ALTER TABLE reviews ADD COLUMN lost_at INTEGER;

-- The strength of the computer that adapts, in this game and in the person's next.
ALTER TABLE games ADD COLUMN strength INTEGER;
ALTER TABLE people ADD COLUMN strength INTEGER;

CREATE INDEX running_games_by_server ON games (server_id) WHERE ended_at IS NULL;

CREATE TABLE daily_puzzles (
    channel_id INTEGER PRIMARY KEY,
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    -- By the wall clock.
    next_at    INTEGER NOT NULL
) STRICT;
CREATE INDEX daily_puzzles_by_server ON daily_puzzles (server_id);
