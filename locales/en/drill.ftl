### Drills: asking for one, the run, and its summary.

drill-value-topic = TOPIC
drill-value-piece = PIECE
drill-help-topic = What to practise; attacks, unless you name another.
drill-help-count = Stop after N questions (with --export, { $usual } unless you say)
drill-help-level = Stay at one level, from 1 to 5; otherwise it follows your results
drill-help-piece = Ask only about this piece
drill-help-seed = The same N gives the same questions on every computer, whatever your results
drill-help-seconds = Sprint for N seconds, against your personal best
drill-help-blindfold = List the pieces instead of drawing the board
drill-help-export = Print the questions as a lesson file

drill-word-level = level
drill-word-count = count, questions
drill-word-seconds = seconds, second, sprint
drill-word-seed = seed
drill-word-piece = piece
drill-word-blindfold = blindfold, blind
drill-word-topics = topics, list, help
drill-pieces = { $piece-plural }
drill-topics = The topics are { $topics }.
drill-words = After the topic you may add a piece, a level from 1 to 5, `count 10`, `60 seconds` or `blindfold`: `drill attacks knight 3`.
drill-no-topic = There is no drill called `{ $typed }`.
drill-no-word = I do not know what `{ $typed }` means for a drill.
drill-needs-number = Put a number after `{ $typed }`.
drill-out-of-range = For `{ $what }`, give a number from { $least } to { $most }.
drill-takes-no-piece = The drill `{ $topic }` is not about one piece. Leave the piece out.
drill-takes-other-pieces = The drill `{ $topic }` works with one of these pieces: { $pieces }.
drill-export-only-questions = A lesson file has no clock and no blindfold. Leave those out, or leave out --export.
drill-export-title = Practice: { $title }
drill-no-question = I could not make up another question. Start the drill again.

drill-title-with-piece = { $title } ({ $piece-name })
drill-title-with-level = { $title } · level { $level }
drill-heading = { $title } · question { $number }
drill-opening = Type `back` to stop, or `drill topics` for the other drills.
drill-opening-sprint = A sprint: only first tries count.
drill-ready = You have { $seconds } s, from the moment you press Enter. The first line that you send once they are up ends the sprint.
drill-cannot-score = This question can no longer score: finish it, or type `skip`.
drill-clock = Time left: { $seconds } s. Score: { $right }.
drill-time-up = Time is up, so that line does not count.
drill-not-counted = That question was over, so I have not counted `{ $typed }`.
drill-new-level = { $up ->
        [yes] Well done: on to level { $level }.
       *[no] Let us go back to level { $level } for a while.
    }

drill-nothing-answered = No question was answered.
drill-accuracy = Right at the first try: { $right } of { $total } ({ $percent }%).
drill-solved-later = You solved { $count } more after a mistake or a hint.
drill-speed = A question took you about { $seconds }.{ $tenths } s.
drill-times = { $times ->
        [one] once
        [2] twice
       *[other] { $times } times
    }
drill-missed = You missed { $what } { drill-times }.
drill-made = A mistake that came up { drill-times }: { $what }.
drill-way-diagonal = { $forward ->
        [yes] forward diagonals
       *[no] backward diagonals
    }
drill-way-file = { $forward ->
        [yes] squares straight ahead
       *[no] squares straight behind
    }
drill-way-rank = squares to the side
drill-way-jump = { $forward ->
        [yes] forward knight jumps
       *[no] backward knight jumps
    }
drill-best = Your personal best is { $best }.
drill-new-best = A new personal best: { $best }!
drill-best-before = It was { $best }.
drill-harder-sprint = For a harder one: `drill { $topic } { $level } { $seconds } seconds`.
