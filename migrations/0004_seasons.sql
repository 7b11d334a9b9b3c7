-- Time banks, reminders, Swiss leagues, and results that can be corrected.

-- The seconds in each side's time bank when the turn began.
ALTER TABLE games ADD COLUMN white_bank INTEGER;
ALTER TABLE games ADD COLUMN black_bank INTEGER;
-- The seconds that were left at this turn's last reminder.
ALTER TABLE games ADD COLUMN reminded_with INTEGER;
UPDATE games SET reminded_with = 0 WHERE stage = 'overdue' AND ended_at IS NULL;
-- A quarter of a day is 21600 seconds, and 'none' is cast to 0.
UPDATE games SET reminded_with = CAST(pace AS INTEGER) * 21600, stage = 'running' WHERE stage = 'reminded';

ALTER TABLE people ADD COLUMN reminders TEXT NOT NULL DEFAULT 'once';
-- The days of the last vacation that fall in the year after `vacation_year`.
ALTER TABLE people ADD COLUMN vacation_days_next_year INTEGER NOT NULL DEFAULT 0;

-- There are reminders now where there were none. A check that runs early schedules the next one.
UPDATE jobs SET due = min(jobs.due, g.due - iif(pace = '14d', 8 * 86400, 7200))
FROM games g WHERE lane = 'alarm' AND g.id = game_id;

ALTER TABLE leagues ADD COLUMN swiss INTEGER NOT NULL DEFAULT 0;
-- Unset, it follows from the number of entrants.
ALTER TABLE leagues ADD COLUMN swiss_rounds INTEGER;
ALTER TABLE leagues ADD COLUMN organiser_left INTEGER NOT NULL DEFAULT 0;
-- The league whose next season this is.
ALTER TABLE leagues ADD COLUMN previous_id INTEGER REFERENCES leagues ON DELETE SET NULL;
ALTER TABLE leagues ADD COLUMN starts_at INTEGER;
-- If it is still open by then, it starts, or without `starts_at` it expires.
ALTER TABLE leagues ADD COLUMN due INTEGER NOT NULL DEFAULT 0;
UPDATE leagues SET due = coalesce((SELECT seen_at - downtime FROM clock), created_at) + 30 * 86400;
CREATE INDEX leagues_by_previous ON leagues (previous_id) WHERE previous_id IS NOT NULL;
CREATE INDEX open_leagues ON leagues (due, starts_at) WHERE phase = 'open';

-- The Swiss round that they sat out.
ALTER TABLE entrants ADD COLUMN bye INTEGER;

-- Set for a notice to a league's place.
ALTER TABLE jobs ADD COLUMN league_id INTEGER REFERENCES leagues ON DELETE CASCADE;
UPDATE jobs SET league_id = (SELECT id FROM leagues WHERE id = task ->> '$.league[0]')
WHERE task LIKE '{"league":%' AND user_id IS NULL;
CREATE INDEX jobs_by_league ON jobs (league_id) WHERE league_id IS NOT NULL;

ALTER TABLE live_messages ADD COLUMN league_id INTEGER REFERENCES leagues ON DELETE CASCADE;
CREATE INDEX live_messages_by_league ON live_messages (league_id) WHERE league_id IS NOT NULL;

-- The time of the last result, since which the rating has grown less certain.
ALTER TABLE ratings ADD COLUMN rated_at INTEGER NOT NULL DEFAULT 0;
UPDATE ratings SET rated_at = coalesce((SELECT max(changed_at) FROM rating_changes c
    WHERE c.server_id = ratings.server_id AND c.user_id = ratings.user_id), 0);
-- The rest of the rating after the game, from which a correction goes on.
ALTER TABLE rating_changes ADD COLUMN deviation REAL;
ALTER TABLE rating_changes ADD COLUMN volatility REAL;
