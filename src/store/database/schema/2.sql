CREATE TABLE card (
    learner    TEXT NOT NULL REFERENCES learner,
    focus      TEXT NOT NULL,
    question   INTEGER NOT NULL REFERENCES question,
    learning   INTEGER NOT NULL,
    stability  REAL NOT NULL,
    difficulty REAL NOT NULL,
    due        INTEGER NOT NULL,
    last       INTEGER NOT NULL,
    missed     INTEGER,
    PRIMARY KEY (learner, focus)
) STRICT, WITHOUT ROWID;
