-- Columns for what SQL asks about, and one stored form for each thing.

-- Whether this turn's deadline has been put off because the server removed the bot.
ALTER TABLE games ADD COLUMN paused INTEGER NOT NULL DEFAULT 0;
UPDATE games SET paused = 1
WHERE paused_at = version AND server_id IN (SELECT id FROM servers WHERE expires IS NOT NULL);
ALTER TABLE games DROP COLUMN paused_at;
-- The days that a league's organiser has added, in all.
ALTER TABLE games ADD COLUMN extra_days INTEGER NOT NULL DEFAULT 0;

-- The side whose vacation a notice tells of.
ALTER TABLE jobs ADD COLUMN away TEXT;
UPDATE jobs SET away = 'white' WHERE task LIKE '%{"away":"w"}%' OR task LIKE '%{"back":"w"}%';
UPDATE jobs SET away = 'black' WHERE task LIKE '%{"away":"b"}%' OR task LIKE '%{"back":"b"}%';
-- Whether it only brings a league's table up to date.
ALTER TABLE jobs ADD COLUMN edits_table INTEGER NOT NULL DEFAULT 0;
UPDATE jobs SET edits_table = 1 WHERE task LIKE '{"league":[%,"changed"]}';
-- The channel that it posts a puzzle to.
ALTER TABLE jobs ADD COLUMN channel_id INTEGER REFERENCES daily_puzzles ON DELETE CASCADE;
UPDATE jobs SET channel_id =
    (SELECT d.channel_id FROM daily_puzzles d WHERE task = format('{"daily_puzzle":%u}', d.channel_id))
WHERE task LIKE '{"daily_puzzle":%';
CREATE INDEX jobs_by_channel ON jobs (channel_id) WHERE channel_id IS NOT NULL;

-- A task is a notice or work. These are rewritten as text, so that a damaged one stops nothing.
UPDATE jobs SET task = replace(replace(replace(task, '"news":', '"kind":'),
    ',"open"]', ',"opened"]'), ',"running"]', ',"started"]')
WHERE lane = 'notice';
WITH renamed (old, class, new) AS (VALUES
    ('tell', 'notice', 'game'),
    ('invite', 'notice', 'invite'),
    ('declined', 'notice', 'declined'),
    ('league', 'notice', 'league'),
    ('alarm', 'work', 'check_clock'),
    ('think', 'work', 'computer_move'),
    ('resume', 'work', 'resume'),
    ('depart', 'work', 'depart'),
    ('daily_puzzle', 'work', 'post_puzzle'))
UPDATE jobs SET task = format('{"%s":{"%s"%s}', class, new, substr(task, length(old) + 4))
FROM renamed WHERE task GLOB '{"' || old || '":*';

-- A line of moves: an analysis, an import, a puzzle in progress or a shared copy.
ALTER TABLE drafts RENAME TO lines;
-- What its kind holds besides the moves.
ALTER TABLE lines RENAME COLUMN purpose TO details;
UPDATE lines SET details = coalesce(details -> ('$.' || kind), details) WHERE json_valid(details);
-- The game that it was first taken from, through however many copies.
ALTER TABLE lines RENAME COLUMN game_id TO source_id;
-- The line that it analyses, which is kept for as long as it is.
ALTER TABLE lines ADD COLUMN parent_id INTEGER REFERENCES lines ON DELETE CASCADE;
UPDATE lines SET parent_id = (SELECT id FROM lines p WHERE p.id = lines.details ->> 'import')
WHERE kind = 'analysis' AND json_valid(details);
DROP INDEX drafts_by_user;
DROP INDEX drafts_by_game;
DROP INDEX drafts_by_expiry;
CREATE INDEX lines_by_user ON lines (user_id, kind);
CREATE INDEX lines_by_source ON lines (source_id);
CREATE INDEX lines_by_parent ON lines (parent_id) WHERE parent_id IS NOT NULL;
CREATE INDEX lines_by_expiry ON lines (expires);

ALTER TABLE reviews RENAME COLUMN draft_id TO line_id;
UPDATE reviews SET turning_points = replace(turning_points, '"better":', '"line":');
-- Where a game was lost is read from its chances.
ALTER TABLE reviews DROP COLUMN lost_at;
-- The index of each side's best move.
ALTER TABLE reviews ADD COLUMN white_best INTEGER;
ALTER TABLE reviews ADD COLUMN black_best INTEGER;

-- Schemas 1 to 3 kept the whole of a rating only after a player's last game. For the games before,
-- its certainty is taken to have grown evenly from a newcomer's.
UPDATE rating_changes
SET deviation = 1 / (1 / 350.0 + (1 / r.deviation - 1 / 350.0) * position / total),
    volatility = r.volatility
FROM ratings r JOIN (
    SELECT id, server_id, user_id, row_number() OVER (own ORDER BY id) AS position,
           count(*) OVER own AS total
    FROM rating_changes WINDOW own AS (PARTITION BY server_id, user_id)
) c USING (server_id, user_id)
WHERE c.id = rating_changes.id AND rating_changes.deviation IS NULL;
