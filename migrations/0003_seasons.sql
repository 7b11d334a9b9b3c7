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
