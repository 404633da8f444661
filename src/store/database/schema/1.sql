CREATE TABLE learner (
    key  TEXT PRIMARY KEY,
    name TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE setting (
    learner TEXT NOT NULL REFERENCES learner,
    key     TEXT NOT NULL,
    value   TEXT NOT NULL,
    PRIMARY KEY (learner, key)
) STRICT, WITHOUT ROWID;

CREATE TABLE lesson (
    learner   TEXT NOT NULL REFERENCES learner,
    id        TEXT NOT NULL,
    title     TEXT NOT NULL,
    built_in  INTEGER NOT NULL,
    source    TEXT NOT NULL,
    opened    INTEGER NOT NULL,
    exercises TEXT NOT NULL
) STRICT;

CREATE TABLE question (
    id       INTEGER PRIMARY KEY,
    lesson   TEXT NOT NULL,
    step     TEXT NOT NULL,
    hash     TEXT NOT NULL,
    kind     TEXT NOT NULL,
    skill    TEXT,
    fen      TEXT NOT NULL,
    language TEXT NOT NULL,
    fields   TEXT NOT NULL,
    UNIQUE (lesson, step, hash)
) STRICT;

CREATE TABLE answer (
    learner  TEXT NOT NULL REFERENCES learner,
    question INTEGER NOT NULL REFERENCES question,
    at       INTEGER NOT NULL,
    run      INTEGER NOT NULL,
    number   INTEGER NOT NULL,
    mode     TEXT NOT NULL,
    topic    TEXT NOT NULL,
    verdict  TEXT NOT NULL,
    typed    TEXT NOT NULL,
    lang     TEXT NOT NULL,
    reasons  TEXT NOT NULL,
    squares  TEXT NOT NULL,
    hints    INTEGER NOT NULL,
    mistakes INTEGER NOT NULL,
    solved   INTEGER NOT NULL,
    took     INTEGER NOT NULL,
    UNIQUE (learner, at, run, number)
) STRICT;

CREATE INDEX answer_by_question ON answer (learner, question, at);
