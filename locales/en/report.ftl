### The class report.

report-help-files = Hand-ins, folders of them, or the folder of a class
report-help-html = Also write a page with charts and diagrams
report-help-csv = Also write a spreadsheet, with a row for each learner and exercise
report-help-lesson = Report only on this lesson, given by its title, id or file name; may be repeated
report-help-separator = What stands between the spreadsheet's columns: "," (the default) or ";"
report-value-lesson = LESSON
report-value-separator = SIGN
report-same-file = Two of --html, --csv and --marks name the same file. Give each its own.
report-nothing = There is no class or hand-in to report on. Name the folder of a class, or the hand-ins that learners make with `chess-tutor progress export -o name.json`.
report-no-such-lesson = Nobody has opened a lesson called `{ $name }`.
report-lessons-opened = These were opened: { $lessons }.
report-skipped = A file was skipped.
report-skipped-count = { $count ->
        [1] 1 file was skipped, as told above.
       *[other] { $count } files were skipped, as told above.
    }
report-joined = { $files } count as one learner, { $name }.
report-joined-in-doubt = They have no answer in common. If they are from two people, have each hand in again with a surname.
report-shared = { $one } and { $other } handed in some of the very same answers: they may share a computer, or one may have imported the other's file.

report-title = Class report
report-summary = Class summary · { $learners ->
        [1] 1 learner
       *[other] { $learners } learners
    } · { $answers ->
        [1] 1 answer
       *[other] { $answers } answers
    }
report-learner = Learner
report-learners = Learners
report-answers = Answers
report-finished = Lessons finished
report-finished-count = Finished
report-all-finished = Finished every lesson
report-solved = Solved
report-first-try = Right first time
report-habit = Repeated mistake
report-minutes = Minutes
report-last-active = Last answer
report-date = { $year }-{ $month }-{ $day }
report-misconceptions = Commonest misconceptions
report-mistake = Mistake
report-times = Times
report-held-by = { $count } of { $class } · { $times ->
        [1] once
       *[other] { $times } times
    }
report-practise = The drill "{ $drill }" practises this. In a terminal: `chess-tutor drill { $words }`
report-blind-spots = The squares that the class misses: the more dots, the more often
report-hardest = Exercises to go over in class
report-who = Who finished what
report-who-key = Exercises solved in each lesson. ✓ finished; * score in a test; – not opened.
report-lesson = { $title } ({ $id })
report-finished-of = Finished by { $count } of { $class }.
report-finished-by = Finished ({ $count }): { $names }
report-begun-by = Not finished ({ $count }): { $names }
report-not-begun-by = Not opened ({ $count }): { $names }
report-scores = Test scores: { $scores }
report-exercise = Exercise
report-step = Step { $number }
report-earlier-version = (earlier version)
report-unreadable-question = (This question cannot be shown. Was it made by a newer chess-tutor?)
report-share = { $share } right first time
report-solution = Answer: { $answer }
report-wrong-answers = Wrong answers
report-left-out = left out { $squares }
report-more = { $count } more
report-boards = Boards and wrong answers
report-grid = Learner by learner
report-outcome = { $outcome ->
        [first-try] right first time
        [solved] solved after a mistake or a hint
        [unsolved] not solved
        [unjudged] could not be judged
       *[untried] not tried
    }

## The spreadsheet. Programs rely on the English columns and results, which never change.

report-csv-separator = ,
report-csv-columns = learner, lesson, title, number, step, question, result, solved, first_try, test, answers, mistakes, hints, seconds, wrong_answers, reasons, unjudged, practised_first
report-csv-result = { $outcome ->
        [first-try] first-try
        [solved] solved
        [unsolved] unsolved
       *[untried] untried
    }
report-unjudged = Moves that the tutor could not judge
report-unjudged-at = Step { $number }, moves that the tutor could not judge: { $moves }
report-score-unjudged = ({ $count } not judged)
report-practised-by = Opened it for practice before the test: { $names }
report-value-date = DATE
report-help-from = Only the exercises that were worked on from this day on, such as 2027-01-31
report-help-to = Only the answers up to the end of this day
report-bad-date = "{ $typed }" is not a date. Write the year, the month and the day, as in 2027-01-31.
report-period-backwards = The first day comes after the last. Swap them.
report-class-alone = A class is reported on by itself, so name only its folder. To add hand-ins to it, drop them on the teacher's page.
report-week-of = Week of { $date }
report-test-under-way = { $right } of { $met } so far, in a test of { $total }
report-help-marks = Also write a spreadsheet of marks, with a row for each learner and a column for each lesson
report-marks-name = Marks of
report-marks-column = { $title } (out of { $total })
report-file-page = report
report-file-exercises = answers
report-file-marks = marks
report-marks-unfinished = not finished
