-- From this version on, a line may be of the format's second version, and the column `updated`
-- holds a line's order.

-- The line of a long unfinished round stops after its first turns, so that a move adds one row here
-- and rewrites little. `games.guesses` counts them all.
CREATE TABLE later_turns (
    game INTEGER NOT NULL, -- its number
    turn INTEGER NOT NULL, -- from 1
    guess TEXT NOT NULL,
    hint TEXT NOT NULL,
    PRIMARY KEY (game, turn)
) STRICT, WITHOUT ROWID;
