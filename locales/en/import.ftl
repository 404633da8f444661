### The command `import`.

import-help-files = PGN games or Lichess studies, EPD positions, Lucas Chess puzzles, or Lichess's puzzle CSV, plain or .zst
import-help-output = Write the lesson to this file instead of standard output
import-help-title = The lesson's title. Default: the study's name, or the file's
import-help-count = Stop after this many puzzles, games or positions
import-help-theme = Only Lichess puzzles with one of these themes, such as fork,mateIn2
import-help-rating = Only Lichess puzzles rated in this range, such as 800-1200
import-help-as = Make every PGN chapter a puzzle to solve, a game to walk through, a game whose moves are guessed, or lines to learn by heart
import-value-title = TITLE
import-value-theme = THEME
import-value-rating = FROM-TO
import-value-as = KIND
import-bad-range = `{ $typed }` is not a range of ratings. Write the lower one first, as in `800-1200`, or leave one end open, as in `800-`.
import-working = Importing
import-next = Try it with `chess-tutor learn`, or print it with `chess-tutor worksheet`, followed by the file's name.

## The closing report

import-place = { $path }, line { $line }
import-place-named = { $place } ({ $name })
import-skipped = Skipped { $place }: { $why }
import-remark = Note on { $place }: { $remark }
import-more = { $count ->
        [one] One more message of this kind is
       *[other] { $count } more messages of this kind are
    } not shown.
import-total = Imported { $imported } of { $all }, as { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }{ $skipped ->
        [0] {""}
       *[other] ; skipped { $skipped }
    }.
import-nothing = Nothing was imported, and no lesson was written.
import-asks-nothing = The lesson only shows, and asks nothing. A game asks for the moves marked `!`. With --as guess it asks for all of one side's, and takes any move as good; with --as puzzles or --as repertoire it wants the file's own.
import-full = The import stopped here, since a lesson file holds at most { $limit } MiB. Choose fewer with --count, --theme or --rating.

## Whole files

import-unread = { $path } was not read, because the lesson was already complete.
import-unfiltered = { $path } has no themes or ratings, so --theme and --rating do not apply to it.
import-empty = { $path } holds no game, position or puzzle. Export or download it again.
import-is-lesson = { $path } is already a lesson. Give it to `check` or `learn`.
import-unknown-format = { $path } is not PGN, EPD or a table of Lichess puzzles. Export it from your chess program as PGN.
import-no-columns = { $path } is not a table of Lichess puzzles. Its first row must name the columns FEN and Moves.
import-bad-archive = { $path } is damaged or cut short, and could not be unpacked to its end. Download it again.
import-no-theme = No puzzle in { $path } has the theme `{ $theme }`.
import-theme-near = Did you mean `{ $theme }`?
import-themes = Its themes are { $themes }.
import-passed-over = { $path }: { $count ->
        [one] 1 puzzle has
       *[other] { $count } puzzles have
    } another theme or rating.

## Why something is skipped

import-bad-move = `{ $typed }` cannot be played as move { $number } for { $side }.
import-move-ambiguous = Write { $moves } instead.
import-move-promotion = Add the piece that the pawn becomes, as in `e8=Q`.
import-move-unreadable = It is not a move. Correct it, or put it between braces if it is a comment.
import-king-left-in-check = A king is in check while it is the other side's move. Check the position, and whose move it is.
import-bad-tag = A tag is written like `[Event "My lesson"]`.
import-open-comment = A comment opens with `{"{"}` and is never closed. Add `{"}"}` where it ends.
import-open-variation = A side line opens with `(` and is never closed. Add `)` where it ends.
import-stray-bracket = A bracket has no partner. Remove it, or add the other one.
import-too-deep = Its side lines go deeper than the limit of { $limit }. Remove the innermost ones.
import-too-long = It has more than { $limit } moves, comments and signs. Split it into several games.
import-variant = It is a game of { $variant }, whose rules are not those of chess.
import-empty-chapter = It has no moves, no position and no comment.
import-cut-row = This row has too few columns, as if it had been cut short. Complete it or remove it.
import-bad-rating = It has no rating to compare with --rating. Give it one in the column Rating.
import-odd-moves = Moves must start with the opponent's move and end with the solver's, so one is missing.
import-mate-none = There is no forced mate in { $moves }. Check the position, and whose move it is.
import-mate-undecided = The mate in { $moves } is too deep to prove; no mate may be longer than { $limit } moves, and some shorter ones take too long.

## Notes on what was imported

import-mate-as-line = The moves that the file gives are asked for instead.
import-mate-shorter = The file mates in { $stated }, but { $key } mates in { $moves }, so the step asks for that.
import-no-answer = It gives no answer, so it is only shown. To ask something, add a move, as in `bm Nf3;`, or a mate's length, as in `dm 2;`.
import-dropped-right = Its FEN allows castling, but the king is not on { $king } or the rook is not on { $rook }. That castling was dropped.
import-side-line-cut = A side line is cut on line { $line }. Any words in the rest of it are kept as text.
import-taken-for-wrong = Taken for wrong, though not marked `?`: { $moves }. If a move is good too, mark it `!` and import again.
import-left-open = Neither right nor wrong, with the comment shown afterwards: { $moves }. To settle a move, mark it `!` or `?` and import again.
import-guessed-r = Nothing shows whether R is the English rook or the Portuguese and Spanish king. It was read as { $piece }.

## Words that go into the lesson

import-other-defence = What if { $side } plays { $played } instead?
import-instead = Another line: { $line }
import-marked-wrong = { $played } is a mistake here.

## Choosing and ordering

import-help-skip = Pass over this many first, to go on where the last sheet ended
import-help-shuffle = Take them in a random order
import-help-seed = Shuffle in the order that this number always gives
import-help-sort = Put the easiest first. With --shuffle, only among those that are drawn
import-value-sort = ORDER
import-seed = For other puzzles from the same draw, add --seed { $seed } and --skip with the number that you have used so far.
import-passed = --skip passed over { $count }{ $all ->
        [yes] , which is all that there are
       *[no] {""}
    }.
import-unrated = { $count ->
        [one] One has no rating, so it comes last
       *[other] { $count } have no rating, so they come last
    }.
import-order-limit = With --shuffle or --sort, --skip and --count may add up to { $limit } at most. Choose smaller numbers, or another --seed.
import-too-many-to-order = There are more than can be put in order at once, so only the first in that order were taken. Choose fewer with --count, --theme or --rating.

## Whose move, and what task

import-help-side = The side that the learner plays in every PGN chapter: white or black
import-value-side = SIDE
import-bad-side = `{ $typed }` is not a side. Write `--side white` or `--side black`.
import-side-guessed = The file does not say whose moves to ask for. My guess is that the learner plays { $side }; --side settles it.
import-sides-guessed = In all, the learner's side was guessed { $count } times. Each guess stands in a comment above its step.
import-example = It is shown as an example, since { $rival } looks as good as { $main }. To ask for the move, mark it `!` or use --as puzzles.
import-mostly-shown = These games are mostly shown, since a game asks only for the moves marked `!`. With --as guess the learner guesses every move of one side.
import-task-unproved = The tutor cannot reach the goal that this chapter states, so { $moves ->
        [yes] it uses the chapter's moves instead
       *[no] the position is only shown. Add the solution's moves to make it an exercise
    }.
import-word-mate-in = mate in, mates in, checkmate in, checkmates in
import-ask-defend = Find the best defence for { $side }.
import-own-line = The author's line: { $line }
import-own-moves = Now see how the author plays it.
import-other-choice = You may also choose { $played }.

## What other programs write

import-chess960 = It is a game of Chess960, in which the pieces start and castle differently. The tutor plays only standard chess.
import-wrong-turn = Its first move is numbered as a move for { $side }, but the position has { $other } to move. Put `{ $letter }` after the board in its FEN, or correct the number.
import-slip = { $tag ->
        [yes] The tag on line { $line } is broken, and was read to the end of that line
       *[no] A sign on line { $line } was passed over
    }.
import-unknown-command = A comment has `{ $name }`, which the tutor does not know and has left out. If it holds something for the learner, write that as a comment.
import-quiz-unanswered = A training question has no legal move for an answer, so it is only shown.
import-moves-left-out = The chapter's goal is used, but its moves and the comments on them are left out.
import-as-puzzles = puzzles
import-as-games = games
import-as-guess = guess
import-as-repertoire = repertoire
import-false-key = The file's move, { $key }, does not force that mate, so the step will mark it wrong. Another move does. Check the position, and any comment on the move.
