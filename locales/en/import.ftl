### The command `import`.

import-help-files = PGN games or Lichess studies, EPD positions, or Lichess's puzzle CSV, plain or .zst
import-help-output = Write the lesson to this file instead of standard output
import-help-title = The lesson's title. Default: the study's name, or the file's
import-help-count = Stop after this many puzzles, games or positions
import-help-theme = Only Lichess puzzles with one of these themes, such as fork,mateIn2
import-help-rating = Only Lichess puzzles rated in this range, such as 800-1200
import-help-as = Make every PGN chapter a puzzle to solve, or a game to walk through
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
import-asks-nothing = The lesson only shows, and asks nothing. A game asks for the moves marked `!`; with --as puzzles it asks for all of one side's.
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
import-bad-tag = This line is not a tag. Write it like `[Event "My lesson"]`.
import-open-comment = A comment opens with `{"{"}` and is never closed. Add `{"}"}` where it ends.
import-open-variation = A side line opens with `(` and is never closed. Add `)` where it ends.
import-stray-bracket = A bracket closes here, but none is open. Remove it, or add the one that opens.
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
import-side-line-cut = A side line stops on line { $line }, and the rest of it is kept as text.
import-taken-for-wrong = Taken for wrong, though not marked `?`: { $moves }. If a move is good too, mark it `!` and import again.
import-left-open = Neither right nor wrong, with the comment shown afterwards: { $moves }. To settle a move, mark it `!` or `?` and import again.
import-guessed-r = Nothing shows whether R is the English rook or the Portuguese and Spanish king. It was read as { $piece }.

## Words that go into the lesson

import-other-defence = What if { $side } plays { $played } instead?
import-instead = Another line: { $line }
import-marked-wrong = { $played } is a mistake here.
