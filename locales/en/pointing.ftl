### For someone who taps: a message `ID-pointing` stands in for `ID`. A name between backticks is a button's.

lesson-heading-pointing = { $title }
again-heading-pointing = Step by step
drill-clock-pointing = Score: { $right }.
drill-ready-pointing = You have { $seconds } seconds, from the moment that you go on.
drill-opening-pointing = {""}
drill-cannot-score-pointing = This question can no longer score: finish it, or use `Skip`.
route-where-to-pointing = That is where the piece stands now. Tap the square that it should go to.
route-too-long-pointing = The tutor follows a route for { $most } moves at most. Use `Start again`.
queens-way-back-pointing = Tap a queen to lift her, or use `Undo`.
queens-show-me-pointing = Yes, it can be done. Now show me on the board.
queens-hint-lift-pointing = There is a way if you lift what stands on { $squares }.
tour-already-there-pointing = The knight is on { $at } now. Tap the square that it should jump to.
tour-way-back-pointing = There was still a way from { $square }, square number { $number }. `Undo` takes you back.
playout-looks-lost-pointing = This looks lost now. Play on to see why, or use `Undo`.
playout-again-pointing = I cannot find one move to blame, so try again from the start. `Hint` shows a plan.
coach-state-pointing = The coach is { $on ->
        [yes] on, and will stop you before a blunder
       *[no] off
    }.
coach-for-review-pointing = { $count ->
        [one] One of your mistakes is now an exercise
       *[other] { $count } of your mistakes are now exercises
    } in `Review`.
analyse-at-pointing = The game at line { $line } cannot be analysed.
analyse-no-games-pointing = There is no game here. Paste its moves, such as `1. e4 e5 2. Nf3`.
again-offer-pointing = To watch it on the board, use `Show me`.
again-no-more-pointing = It often gets clear once you try it, so go on.
guide-continue-pointing = There is nothing to answer now. Read, look at the board, and go on when you are ready.
guide-command-pointing = You choose what comes next, on the first screen.
guide-square-name-pointing = Find the marked square. Follow it down to the edge for its letter, and across for its number. Tap that letter, and then that number.
guide-square-pointing = Choose a square, and tap it.
guide-squares-pointing = The answer is some squares. Tap each one that you find, and I will keep count. If there are none, use the button for that.
guide-number-pointing = Count them on the board, one by one, and then tap the number.
guide-word-pointing = Read the question, and then tap one of the answers under it.
guide-choice-pointing = One of the answers under the question is right. Tap it.
guide-move-pointing = Tap one of your pieces, and then the square that it is to go to. Or drag it there.
guide-promotion-pointing = Your pawn has reached the far end, and becomes a stronger piece. Tap which: most players choose the queen.
guide-moves-pointing = Several moves may be right, and I want them all. Make one on the board, and then the next.
guide-route-pointing = Here only you move, again and again. Tap the square that your piece goes to first. Then the next, until you are there.
guide-stuck-pointing = `Show me` shows how it is done, and `Hint` gives a clue.
lobby-game-pointing = Shall we play a whole game, at level { $level }? A coach will sit beside you.
lobby-next-pointing = Go on to the next lesson, "{ $title }"?
lobby-ask-pointing = {""}
lobby-side-trip-pointing = There is a side trip here, if you fancy it: "{ $title }". You will find it on the path.
lobby-unreadable-pointing = There is no question to answer now.
resume-all-done-pointing = You have solved every exercise of the course. Practise, review or play to stay sharp.
resume-lesson-pointing = {""}
resume-cannot-open-pointing = {""}
resume-unsolved-pointing = This is where you still have something to solve.
learn-known-pointing = { $count ->
        [one] One lesson is marked as known, so I will not offer it
       *[other] { $count } lessons are marked as known, so I will not offer them
    }. Every lesson can still be opened from the path.
lesson-restart-undo-pointing = {""}
lesson-revisited-pointing = You have solved this one already. Answer it again, or use `Skip`.
lesson-to-open-pointing = {""}
lesson-at-start-pointing = This is the first step.
lesson-drill-pointing = {""}
twin-left-to-review-pointing = This one takes time, and that is fine. Let us go on, and it will come back in `Review`.
repl-not-here-pointing = That does not work here.
repl-ways-out-pointing = {""}
test-not-now-pointing = That has to wait until the test is over.
asking-stuck-pointing = Stuck? Try `Hint`.
asking-nothing-to-undo-pointing = There is nothing to take back.
asking-restart-undo-pointing = `Undo` brings your work back.
move-ambiguous-pointing = More than one piece can go there. Tap the piece first, and then the square.
move-stands-there-pointing = Your { $piece-name } stands there already. Tap the square that it should go to.
move-needs-promotion-pointing = The pawn has reached the far end. Which piece does it become?
move-show-me-pointing = Yes. Now show me on the board.
list-maybe-none-pointing = Remember that there may be none at all.
hint-none-pointing = I see no way to finish from here. Use `Undo`, or `Start again`.
free-welcome-pointing = Move the pieces, set them up, or ask about them.
free-wrong-king-pointing = So it cannot be { $side }'s move. Use `Change whose move it is`, or change the board.
free-change-turn-pointing = To move the other side, first use `Change whose move it is`.
free-no-attacker-pointing = No piece stands on { $square }.
free-unreadable-pointing = `{ $typed }` is neither a move nor a position.
explain-no-question-pointing = There is nothing to answer here.
result-ask-pointing = Who has won, or which rule makes it a draw? Or does the game simply go on?
review-offer-pointing = {""}
review-instead-shell-pointing = Go on with the lessons, or practise with new questions.
review-instead-repl-pointing = Go on with the lessons, or practise with new questions.
hand-in-offer-pointing = To give your work to your teacher, use `Save my work as a file` in the settings.
hand-in-needs-name-pointing = Your teacher needs your name. Put it in the box, and save again.
hand-in-partial-pointing = Answers that were handed in here under another name are left out.
hand-in-empty-pointing = It is empty. Save it again.
hand-in-something-else-pointing = It is some other kind of file. Choose the one that `Save my work as a file` made.
hand-in-cut-short-pointing = It stops before its end. Copy it again, or save it again.
learner-was-shared-pointing = {""}
learner-left-unsaved-pointing = {""}
game-resumed-pointing = Here is your unfinished game.
game-shelved-pointing = Your first move here replaces your unfinished game.
game-in-progress-pointing = This game is not over.
game-kept-pointing = Your game is kept. You will find it under `Play`.
game-may-claim-pointing = To claim it, use `Draw`.
game-next-level-pointing = For a stronger opponent, choose level { $level } under `Play`.
game-is-over-pointing = No more can be played in this game, unless you use `Undo`.

## Answers on buttons

word-none-pointing = there are none
word-done-pointing = I cannot find more
word-impossible-pointing = it cannot be done
word-material-pointing = too little material
word-fifty-moves-pointing = fifty moves
word-goes-on-pointing = the game goes on
word-nothing-pointing = none of these
key-missing-pointing = This step still needs `{ $key }`: { $wanted }.
key-missing-example-pointing = This step still needs `{ $key }`.
explain-nothing-pointing = This explanation has nothing to show yet. Give it some words or some pieces.
mate-shorter-pointing = There is a shorter mate than { $stated }: { $key } mates in { $moves }. Change `in` to { $moves }, or change the board.
mate-longer-pointing = The shortest is a mate in { $moves }, starting with { $key }. Change `in` to { $moves }, or change the board.
route-needs-more-pointing = The shortest route takes { $fewest } moves: { $moves }. Change `in` to { $fewest } or more.
route-no-aim-pointing = A route needs somewhere to go. Give it `stars` or `goal`.
endgame-bad-material-pointing = An ending needs a king with a queen, a rook, two rooks or a pawn against a bare king. For other material, change `kind`.
endgame-no-pawn-pointing = There is no pawn to promote. Change `goal` to checkmate.
endgame-wrong-turn-pointing = With this goal the learner plays { $side }, and it is the other side's turn. Change `turn`, or make the first move in `played`.
setting-wrong-king-in-check-pointing = The wrong king is in check, since it is { $side }'s move. Change `turn`, or change the board.
setting-no-previous-pointing = This step takes its board from the step before, and there is none to take. Set up a board for it.
task-target-unused-pointing = This goal has no use for `target`. Empty it, or make the goal to attack, protect or capture.
task-trivial-pointing = Every possible answer is a way to { $goal }, so nobody can get this wrong. Add a piece that gives another choice, or make the goal any legal move.
choice-answer-is-place-pointing = `answer` must be the place of the right option, from 1 to { $count }.
choice-answer-in-doubt-pointing = `answer` counts the options, so the right one is now "{ $option }". If you meant "{ $number }", change it to { $other }; if not, put "{ $option }" in `expect`.
check-unsolved-pointing = The tutor could not solve this step within its search limit, so it is not proved. Make it shorter.
proof-undecided-pointing = The engine could not prove this within its search limit. Simplify the position.
lesson-no-title-pointing = The lesson has no title. Give it one at the top.
drill-harder-sprint-pointing = For a harder one, choose level { $level }.
drill-time-up-pointing = Time is up.
caption-line-pointing = What would happen
