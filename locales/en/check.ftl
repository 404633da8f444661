### The commands `new` and `check`.

new-help-file = The file to write. One that exists is never overwritten
new-written = Wrote { $path }. Open it in any text editor and make it your own.
new-next = To prove it at every save:  chess-tutor check { $path } --watch
    To take it as a student:    chess-tutor learn { $path }
check-help-paths = Lesson files, or folders of them. With none, the built-in course
check-help-show = Show each board, its pieces in words, its question and its answer
check-help-watch = Check again each time a file is saved
check-help-json = Print the problems, steps and solutions as JSON
check-help-nodes = How many positions one search may try before it is undecided
check-error = error
check-warning = warning
check-proving = Proving
check-watching = Checked at { $time }. Save to check again; Ctrl-C stops.
check-shared-id = The lesson in { $other } also has the id `{ $id }`, so the two share their progress. Give one of them another, at the top of its file: id = "…"
check-covers-nothing = No lesson here or in the course has the id `{ $id }`. Write the id of the lesson that this step tests.
check-steps = { $count ->
        [one] 1 step
       *[other] { $count } steps
    }
check-errors = { $count ->
        [one] 1 error
       *[other] { $count } errors
    }
check-warnings = { $count ->
        [one] 1 warning
       *[other] { $count } warnings
    }
check-file-proved = { $path }: { $steps }, proved
check-file-warned = { $path }: { $steps }, proved, with { $problems }
check-file-failed = { $path }: { $problems }
check-all-proved = All { $lessons } lessons are proved: { $steps }, of which { $exercises } ask something.
check-some-failed = { $failed } of { $lessons } lessons { $failed ->
        [one] has
       *[other] have
    } errors.
check-show-step = { $title } · { $number } of { $total } · kind = "{ $kind }"
check-show-answer = Answer: { $answer }
check-unsolved = The tutor could not solve this step within its search limit, so it is not proved. Make it shorter. `check --nodes N` searches further, but a lesson opens only within the usual limit.
check-solution-refused = The tutor's own answer to this step, { $answer }, is not accepted. { $reply } Change the step so that its answer can be typed in only one sense.
new-value-file = FILE
check-value-path = PATH
check-unknown-drill = The drill `{ $drill }` cannot be offered at the lesson's end.
check-in-step = step { $number }
check-show-faulty = This step has an error, which is told below.
line-doubt = { $loses ->
        [yes] { CAP($played) } looks like a blunder. This is what a student who plays it would face.
       *[no] { CAP($played) } misses a far better move.
    }
line-doubt-better = The tutor would play { $better }.
line-doubt-repair = Check the board and `moves`. If the line is as you meant it, leave it: the lesson still opens.
task-doubt = The best answer to this step, { $played }, looks like a blunder.
task-doubt-repair = Change the board so that the goal can be met without losing.
expect-doubted = `expect` is `{ $typed }`, but a deeper look does not accept that. Change `expect` or the board. A student would be told:
check-unplayed = The tutor played this step against itself and did not reach the goal. Check the board and whose move it is, or allow more moves with `in`, or set a lower `level`.
check-file-played = { $path }: { $steps }, { $played } of them only played through by the tutor{ $warned ->
        [yes] , with { $problems }
       *[no] {""}
    }
check-all-passed = All { $lessons } lessons pass: { $steps }, of which { $exercises } ask something. { $played } of those { $played ->
        [one] was
       *[other] were
    } only played through by the tutor.
