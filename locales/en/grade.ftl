### The command `grade`.

grade-value-file = FILE
grade-help-file = A lesson, so that a request's "step" may be the id of one of its steps
grade-cannot-read = Standard input cannot be read ({ $cause }). Pipe in one JSON request to a line.
grade-too-long = The request is longer than 1 MiB. Send a shorter one.
grade-not-json = The line is not valid JSON, at column { $column }. Send one whole JSON object to a line.
grade-bad-lang = "{ $key }" must be "en", "pt" or "es".
grade-bad-request = A request needs "step", an object with a step's keys, and "answers", a list of strings.
grade-no-answers = "answers" is empty. Give at least one line.
grade-after-end = The step ended with answer { $count }. Leave out the answers after it.
grade-unknown-step = No step has the id `{ $id }`. Run `grade FILE` with the lesson that has it, or give the step's keys.
grade-unknown-key = A request has no key `{ $key }`.
grade-shared-step = More than one lesson has a step with the id `{ $id }`. Put the lesson's id before it, like: { $example }
grade-other-fen = "fen" is not the position of this step. Give the position in "board", and leave "fen" out.
grade-not-text = The line is not text. Send JSON in UTF-8 or UTF-16.
