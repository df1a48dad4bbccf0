-- A `line` is the line of an export, and the truth. The other columns only find and count lines.

CREATE TABLE lists (
    id TEXT PRIMARY KEY,
    line TEXT NOT NULL
) STRICT;

-- A seat, a game and its rules, which many games share.
CREATE TABLE kinds (
    number INTEGER PRIMARY KEY,
    seat TEXT NOT NULL,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    UNIQUE (seat, game, rules)
) STRICT;

CREATE TABLE games (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL,
    kind INTEGER NOT NULL REFERENCES kinds,
    won INTEGER, -- NULL while unfinished
    guesses INTEGER NOT NULL,
    day INTEGER NOT NULL, -- days since 1970-01-01
    daily INTEGER, -- likewise
    updated INTEGER NOT NULL, -- milliseconds
    line TEXT NOT NULL
) STRICT;

CREATE INDEX games_by_id ON games (id);
CREATE INDEX games_by_daily ON games (daily) WHERE daily IS NOT NULL;
CREATE INDEX unfinished_games ON games (updated) WHERE won IS NULL;
-- Holds all that statistics read, so that they never touch a line.
CREATE INDEX outcomes ON games (updated, number, kind, won, guesses, day, daily) WHERE won IS NOT NULL;

CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;
