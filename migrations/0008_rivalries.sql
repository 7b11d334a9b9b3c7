-- Series, handicaps, and results above a game's thread.

-- The pieces that are not in their hands at the start, such as 'wA2 wA3'.
ALTER TABLE games ADD COLUMN missing TEXT NOT NULL DEFAULT '';
ALTER TABLE challenges ADD COLUMN missing TEXT NOT NULL DEFAULT '';
ALTER TABLE lines ADD COLUMN missing TEXT NOT NULL DEFAULT '';

-- The step that White gives, or in a challenge the challenger. Below 0, the other side gives it.
ALTER TABLE games ADD COLUMN handicap INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN auto_handicap INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN handicap INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN auto_handicap INTEGER NOT NULL DEFAULT 0;

-- Its number in a series, and whether another follows. That one names it in `rematch_of`.
ALTER TABLE games ADD COLUMN series_game INTEGER;
ALTER TABLE games ADD COLUMN series_goes_on INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN series INTEGER NOT NULL DEFAULT 0;

ALTER TABLE servers ADD COLUMN post_results INTEGER NOT NULL DEFAULT 1;

-- Leagues that go on without those who are away, and places that are offered before they are given.

-- 'playing', 'paused', 'left' or 'annulled'. The results of those who have left already stand.
ALTER TABLE entrants ADD COLUMN attendance TEXT NOT NULL DEFAULT 'playing';
UPDATE entrants SET attendance = 'left' WHERE withdrawn;
ALTER TABLE entrants DROP COLUMN withdrawn;

-- Who has been offered the place, by whom and until when.
ALTER TABLE entrants ADD COLUMN invited_id INTEGER REFERENCES people ON DELETE SET NULL;
ALTER TABLE entrants ADD COLUMN invited_by_manager INTEGER;
ALTER TABLE entrants ADD COLUMN invited_until INTEGER;
-- Who had to give the place up.
ALTER TABLE entrants ADD COLUMN predecessor_id INTEGER REFERENCES people ON DELETE SET NULL;
CREATE INDEX entrants_by_invited ON entrants (invited_id) WHERE invited_id IS NOT NULL;
CREATE INDEX entrants_by_predecessor ON entrants (predecessor_id) WHERE predecessor_id IS NOT NULL;

-- When a running league stops waiting for its Swiss round, or for those who are paused.
ALTER TABLE leagues ADD COLUMN waits_until INTEGER;
-- A round that is under way gets its whole length from now: a week for each day of the time control.
UPDATE leagues
SET waits_until = coalesce((SELECT seen_at - downtime FROM clock), changed_at)
                  + CAST(pace AS INTEGER) * 7 * 86400
WHERE swiss AND phase = 'running';
CREATE INDEX waiting_leagues ON leagues (waits_until) WHERE waits_until IS NOT NULL;

-- The latest end of a game's Swiss round. Games that have begun keep the clocks that they began with.
ALTER TABLE games ADD COLUMN round_ends INTEGER;
