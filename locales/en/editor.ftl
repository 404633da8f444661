# The lesson editor.

editor-new-title = New lesson
editor-unknown-kind = Choose what to ask
editor-proved = Proved.
editor-played-through = Played through, but not proved.
editor-unplayable = No move can be played here, because the side that is not to move is in check. Change whose move it is.
editor-only-text = This file can only be edited as text until it is valid TOML with a heading for each step.
editor-sound = The lesson is ready: { $steps ->
        [one] its one step passes
       *[other] all { $steps } steps pass
    } the check.
editor-in-step = Step { $number }:
editor-worksheet-saved = The worksheet is among your downloads. Open it and print it.
editor-import-too-large = The lesson would be larger than { $limit } MiB, so nothing was added. Import fewer.
editor-kind = { $name ->
        [explain] An explanation
        [name-square] Name the square
        [square-color] The colour of a square
        [geometry] A rank, file or diagonal
        [setup] Where pieces start
        [attacks] Attacked squares
        [moves] Where a piece can go
        [captures] What a piece can capture
        [attackers] Who attacks a square
        [hanging] Hanging pieces
        [pinned] Pinned pieces
        [is-check] Is it check?
        [status] Check, mate or stalemate?
        [is-legal] Is this move legal?
        [can-castle] Is castling allowed?
        [result] How does the game end?
        [play] A move with a goal
        [all-moves] Every move with a goal
        [place] Put down a piece
        [mate] Checkmate
        [line] A line of mine
        [good-move] Any good move
        [route] A route to the stars
        [queens] Queens that do not attack
        [tour] A knight's tour
        [choice] Multiple choice
        [endgame] A basic ending
        [game] Play it out
       *[other] { $name }
    }
editor-key = { $name ->
        [kind] What to ask
        [board] Board
        [turn] To move
        [square] Square
        [along] Along its
        [ask] Ask for
        [piece] Piece
        [side] Side
        [placed] Pieces already placed
        [move] Move
        [goal] Goal
        [to] To the square
        [promote-to] Promoting to
        [target] The piece to attack or protect
        [in] Number of moves
        [unique] Only one first move works
        [every-defense] Against every defence in turn
        [moves] The moves of both sides
        [also] Other good first moves
        [exact] To be learnt by heart
        [guess] Any move as good counts
        [stars] Stars
        [safe] Keep off attacked squares
        [count] How many queens
        [size] Size of the board
        [options] Options
        [answer] Number of the right option
        [level] The tutor's level, from 1 to 5
        [demo] Moves to demonstrate
        [text] Your words
        [question] Your own question
        [hint] Hints
        [feedback] Replies to mistakes that you foresee
        [after] Words for afterwards
        [expect] The answer that you have in mind
        [played] Moves played before
        [marks] Marked squares
        [arrows] Arrows
        [view] Seen from the side of
        [castling] Castling still allowed, as in a FEN
        [again] In simpler words
       *[other] { $name }
    }
editor-word = { $name ->
        [white] White
        [black] Black
        [rank] Rank
        [file] File
        [diagonals] Diagonals
        [count] Only how many
        [win] Win
        [draw] Draw
        [capture-all] Capture everything
        [move] Any legal move
        [check] Give check
        [capture] Capture
        [mate] Give checkmate
        [stalemate] Stalemate
        [castle] Castle
        [castle-short] Castle short
        [castle-long] Castle long
        [en-passant] Capture en passant
        [promote] Promote
        [block] Block the check
        [capture-checker] Capture the checking piece
        [safe] Leave nothing hanging
        [attack] Attack a piece
        [protect] Protect a piece
        [win-material] Win material
        [best-capture] Make the best capture
        [stop-mate] Stop a mate
        [fork] Fork
        [pin] Pin
        [skewer] Skewer
        [discovered-attack] Discovered attack
        [double-check] Double check
        [pin-and-win] Win a pinned piece
        [remove-defender] Remove the defender
        [trap] Trap a piece
       *[other] { $name }
    }
editor-dropped = Some of what you wrote does not fit this question, and is gone. Undo brings it back.
