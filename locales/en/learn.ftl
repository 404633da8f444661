### Opening and listing lessons.

welcome = Welcome! If you get stuck, type `hint` or `help`; `quit` leaves. Already play? `open placement`. Português: `lang pt`. Español: `lang es`.
learn-value-lesson = LESSON
learn-help-lesson = A built-in lesson's id or number, or a lesson file or folder
learn-help-step = Try only this step, counted from 1
learn-help-test = One try for each exercise and no hints, with the results at the end
learn-test-needs-lesson = Say which lesson to take as a test, like: chess-tutor learn rook --test
learn-no-such-step = This lesson has { $steps ->
        [1] only step 1
       *[other] steps 1 to { $steps }
    }. Give --step one of those.
learn-revisit = Worth another look: { $titles }.
lessons-how-shell = Open one with `chess-tutor learn 1.2`, or by its name.
lessons-how-repl = Open one with `open 1.2`, or by its name.
lessons-unknown = There is no lesson, file or folder called `{ $name }`. `lessons` lists the lessons, with numbers such as 1.2.
lessons-here = you are here
lessons-others = Other lessons
welcome-back = Welcome back!
welcome-back-named = Welcome back, { $name }!
resume-cannot-open = You were working on { $path }, which I cannot open now, so here is the course. Your answers there are kept.
resume-changed = The step that you had reached is no longer in this lesson, so here is the first that you have not done.
resume-all-done = You have solved every exercise of the course. To stay sharp, type `drill`, `review` or `play`.
welcome-words = For a screen reader, type `board words`.
resume-lesson = Going on from where you stopped. To start over, type { $begun ->
        [yes] `restart` twice.
       *[no] `restart`.
    }
lessons-help-all = List every lesson, not only those of the part that you are in
lessons-all-shell = `--all` lists them all.
lessons-all-repl = `lessons all` lists them all.
lessons-known = known
lessons-revisit = look again
learn-known = { $count ->
        [one] One lesson is marked as known, so I will not offer it.
       *[other] { $count } lessons are marked as known, so I will not offer them.
    } You can still open any from `lessons`.
lesson-restart-undo = `undo` takes you back to step { $step }.
lesson-restart-undone = Back to where you were.
lesson-goes-on = { $solved ->
        [yes] Your answer was right too, but the lesson goes on from another:
       *[no] The lesson goes on from this answer:
    } { $answer }.
lesson-revisited = You have solved this one already. Answer it again, or press Enter to go on.
lesson-to-open = To open lesson { $number }, type `open { $number }`.
lesson-well-done = Well done!
lessons-counts = The numbers count the exercises solved.
resume-unsolved = This is where you still have something to solve. To start over, type `restart`.
resume-game = You also have an unfinished game: `play` takes it up.
twin-another = Here is another like it, to be sure.
twin-easier = Let us try an easier one.
twin-once-more = One more, to show that it was no guess.
twin-mastered = You did that one by yourself. Now you have it.
twin-left-to-review = This one takes time, and that is fine. Let us go on, and it will come back in `review`.
lesson-stars = You have mastered { $mastered } of { $total }{ $stars ->
        [0] . Stars come with solving them without help
        [one] , and earned one star of three
        [2] , and earned two stars of three
       *[other] , and earned all three stars
    }.
lessons-stars = { $stars ->
        [one] 1 star
       *[other] { $stars } stars
    }
