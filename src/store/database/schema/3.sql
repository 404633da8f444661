-- An answer's place among its learner's answers, where that is not its time.
ALTER TABLE answer ADD COLUMN sequence INTEGER;
CREATE INDEX answer_in_order ON answer (learner, coalesce(sequence, at), run, number);

-- The lesson's own file, where `source` may be its folder; and when it was first opened other than as a test.
ALTER TABLE lesson ADD COLUMN file TEXT;
ALTER TABLE lesson ADD COLUMN practised INTEGER;
