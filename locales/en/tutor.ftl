### The conversation around the exercises.

repl-goodbye = See you next time.
repl-too-long = That line is longer than { $bytes } bytes, so I have not read it. Type a shorter one.
repl-not-text = I could not read those characters. Type the line again; accents are optional.
repl-one-of = After `{ $command }`, type { $names }.
repl-not-here = `{ $command }` does not work here. Type `help` to see what does.
repl-survey-usage = Ask like this: `what e4`, `what rank 2`, `what file c` or `where knights`.
caption-taken-back = Taken back
asking-stuck = Stuck? Type `hint`.
asking-nothing-to-undo = There is nothing to take back. For the step before, type `back`.
asking-why-what = Say what you are wondering about: `why e5` for a square, or `why e2 e4` for a move.
lesson-heading = { $title } · { $step } of { $steps }
lesson-at-start = This is the first step. Type `lessons` to see the others.
lesson-not-counted = That step was over, so I have not counted `{ $typed }`.
lesson-over = { $title } · finished
lesson-summary = You solved { $solved } of { $total }, { $first } at the first try.
lesson-drill = To practise this, type `drill { $topic }`.
test-recorded = Answer recorded.
test-skipped = Skipped.
test-step = Step { $step }:
lobby-next = Next lesson: { $title }
lobby-how-next = press Enter to start it, or type `lessons` or `quit`
lobby-ask = What would you like to do?
lobby-how = type `lessons`, `drill`, `play` or `quit`
lobby-unreadable = There is no question to answer now. Type `help` to see what you can do.
