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
