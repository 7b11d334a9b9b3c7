-- Who asked to be forgotten, as a salted hash of their id, so that a restore cannot bring them back.
-- Backups of older schemas are given this table too, so it may exist already.
CREATE TABLE IF NOT EXISTS erasures (
    salt    INTEGER PRIMARY KEY,
    hash    BLOB    NOT NULL,
    -- Unset where the row was added to a backup that may still hold the person.
    is_done INTEGER NOT NULL
) STRICT;
