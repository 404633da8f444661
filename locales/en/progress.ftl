### Learners, their stored progress, and hand-ins.

learner-bad-name = A learner's name must have a letter or a digit, and at most { $longest } characters.
learner-present = The learner now is { $name }.
learner-unnamed = You have not given a name.
learner-default = someone with no name (`{ $name }`)
learner-others = Also on this computer: { $names }.
learner-how = To change, or to add someone, type `learner` and the name.
learner-changed = Now learning: { $name }.
learner-not-saved = Warning: you can go on, but your progress is not being saved.
database-damaged = The progress database { $path } is damaged, and was left as it is. To repair it, save each learner's work with `chess-tutor progress export -o FILE`, move the database away, and bring the work back with `chess-tutor progress import FILE`. Or put a backup in its place.
database-newer = The progress database { $path } was made by a newer chess-tutor, and was left as it is. Upgrade chess-tutor, or set CHESS_TUTOR_HOME to another folder.
database-read-only = { $path } cannot be written. Change its permissions, or set CHESS_TUTOR_HOME to a folder that you can write in.
database-full = { $path } cannot be written, because the disk is full. Free some space.
database-busy = Another program has locked { $path }. Close that program.
database-failed = { $path } cannot be used. Check that the disk has room, or set CHESS_TUTOR_HOME to another folder. The system says: { $why }

progress-help-json = Print the progress as JSON
progress-help-export = Write a hand-in with all your answers, for your teacher or another computer
progress-help-output = Write the hand-in to this file instead of standard output
progress-help-import = Merge a hand-in into its learner's progress, or into that of --learner
progress-help-file = A file made by progress export
progress-heading = Your progress
progress-heading-named = Progress · { $name }
progress-attempts = { $count ->
        [0] No answers yet.
        [1] 1 answer so far.
       *[other] { $count } answers so far.
    }
progress-streak = { $days ->
        [1] Streak: 1 day.
       *[other] Streak: { $days } days in a row.
    }
progress-course = The course
progress-weakest = Worth practising · how many you got right at once, lately
progress-drill-levels = Your levels in drills: { $levels }.
progress-practise = `drill { $topic }`
skill-piece = { $piece-name }
progress-blind-spots = The squares that you got wrong

export-empty = { $named ->
        [yes] The learner { $name } has no answers yet
       *[no] There are no answers yet
    }, so this hand-in is empty.
export-others = For the work of { $names }, give that name after --learner.
export-how = To hand this in, save it in a file: chess-tutor progress export -o my-name.json
export-unnamed = This hand-in has no name in it, so give the file your name: the teacher's report will use that.
hand-in-offer = To save your work for your teacher, type `hand-in`.
hand-in-needs-name = Your teacher needs your name. Type it after the command, like `hand-in Ana Lima`.
hand-in-nothing = You have no answers to hand in yet.
hand-in-name-taken = { $path } holds other work, and was left as it is. Add your surname or a number, like `hand-in Ana 2`.
hand-in-partial = Answers that were handed in here under another name are left out. To keep your own progress on this computer, type `learner { $name }`.
hand-in-saved = Your work is in the file { $path }. Give or send that file to your teacher.
merge-done = { $total ->
        [1] The hand-in has 1 answer.
       *[other] The hand-in has { $total } answers.
    } { $new ->
        [0] Nothing in it is new to your progress.
       *[other] Added to your progress: { $new }.
    }
merge-done-named = { $total ->
        [1] The hand-in has 1 answer.
       *[other] The hand-in has { $total } answers.
    } { $new ->
        [0] Nothing in it is new to the progress of { $name }.
       *[other] Added to the progress of { $name }: { $new }.
    }
merge-other-owner = It was handed in by { $name }.
merge-how = To go on from there, run chess-tutor --learner "{ $name }".
hand-in-refused = { $path } cannot be read as a hand-in. { $why }
hand-in-empty = It is empty. Make it again with `chess-tutor progress export`.
hand-in-something-else = It is some other kind of file. A hand-in is made with `chess-tutor progress export`.
hand-in-cut-short = It stops before its end. Copy it again, or make it again with `chess-tutor progress export`.
hand-in-damaged = It is damaged or was edited, at line { $line }, column { $column }. Make it again with `chess-tutor progress export`.
hand-in-bad-time = An answer in it has an impossible date. Make it again with `chess-tutor progress export`.
hand-in-newer = It was made by a newer chess-tutor. Upgrade this one to read it.
database-lost-answers = { $count ->
        [0] Every answer in it could still be read.
        [1] 1 answer in it could not be read.
       *[other] { $count } answers in it could not be read.
    }
database-lost-last-answers = Some of the answers in it could not be read, and it does not show how many.
database-lost-questions = { $count ->
        [1] The wording of 1 question could not be read.
       *[other] The wording of { $count } questions could not be read.
    }
database-lost-others = Some of its settings, or part of the list of lessons opened, could not be read.
learner-left-unsaved = { $count ->
        [1] 1 answer could not be saved, and is kept only if you handed it in.
       *[other] { $count } answers could not be saved, and are kept only if you handed them in.
    }
learner-quit-unsaved = { $count ->
        [1] 1 answer is not saved.
       *[other] { $count } answers are not saved.
    } To keep your work in a file, type `hand-in`. To leave now, type `quit` again.
learner-was-shared = An earlier chess-tutor took { $name } and { $other } for one learner. If you had work here, it is under the name { $other }: type `learner { $other }` to see it.
hand-in-salvaged = As much of your work as could be read is in the file { $path }. Give or send that file to your teacher, and show them this message.
export-salvaged = { $count ->
        [1] The hand-in has the 1 answer of yours that could be read.
       *[other] The hand-in has the { $count } answers of yours that could be read.
    }
progress-stars = { $count ->
        [1] Your lessons have earned you a star.
       *[other] Your lessons have earned you { $count } stars.
    }
