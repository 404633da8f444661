### A whole game.

play-help-level = How strong the opponent is, from 1 (the default) to { $most }
play-help-side = Your side: white or black
play-value-side = SIDE
play-help-friend = Two people play at this keyboard
play-help-no-coach = No warnings of blunders
play-help-pawns = The pawn game: the first to reach the last rank wins
play-help-from = Start from a FEN, a piece list or a Lichess link
play-help-new = Start a new game instead of going on with the last one
play-help-seed = The same number gets the same replies to the same moves
play-unknown-side = `{ $typed }` is not a side. After `--side`, write `white` or `black`.

## Commands

command-moves = moves
command-draw = draw, offer draw, claim draw, offer a draw, claim a draw
command-resign = resign, I resign, give up, I give up
command-coach = coach
command-save = save
game-word-on = on, yes
game-word-off = off, no
game-word-friend = friend, friends
game-word-new = new
game-word-filler = a, the, as, at, with, against, level, game, from, again, chess
game-takes-move = [MOVE]
game-takes-switch = on/off
game-takes-file = FILE
game-help-moves = the moves so far, or where a piece may go
game-help-draw = offer a draw, or claim one
game-help-resign = give up this game
game-help-coach = be warned of blunders, or not
game-help-save = write the game to a new PGN file
game-help-play = a new game: 1 to 5, black, friend, pawns or new

## Starting

game-no-level = The levels go from 1 to { $most }. Type `play 1` for the gentlest.
game-unknown-option = I do not know the game `{ $typed }`. After `play`, type a level from 1 to { $most }, `black`, `friend`, `pawns`, `new` or a position.
game-no-army = { $side } has no pieces. A game needs some on both sides.
game-over-already = There is nothing left to play. Start from another position.
game-heading = A game · level { $level } · you have { $side }
game-heading-friends = A game between friends
game-rules-pawns = The first pawn to reach the last rank wins, and so does taking every pawn. If a player cannot move, it is a draw.
game-rules-teaching = A side with no king loses when all its pieces are taken. If it cannot move, it is a draw.
game-resumed = Here is your unfinished game. For another, type `play new`.
game-shelved = Your first move here replaces your unfinished game. To go back to that one, type `play`.
game-in-progress = This game is not over. To start another, type `play new`.

## Playing

game-ask = Move { $number }: { $side } to play.
game-how-first = type a move: from and to, like: { $from } { $to }; or `help`
game-how = type a move, `hint`, `undo` or `help`
game-played = { $side }: { $played-words }.
game-last-moves = The last to be played:
game-answered = { $side }:{ $written ->
        [yes] {" "}{ $played }.
       *[no] {""}
    }
game-taken-back = Taken back.
game-nothing-to-undo = There is nothing to take back.
game-no-moves = No move has been played yet.
game-yes-or-no = First answer `yes` or `no`.
game-hint-mate = You can { $length ->
        [1] give checkmate now. Try every check
       *[other] force checkmate in { $length } moves. Start with the checks
    }.
game-hint-check = You are in check. Take the attacker, block its way, or move the king.
game-hint-threat = { CAP($piece) } threatens checkmate on { $to }.
game-hint-move = I would play { $played-both }.
game-kept = Your game is kept. `play` goes on with it.
game-save-usage = Name a file, like: `save my-game.pgn`.
game-saved = The game is saved in { $path }.

## Draws and endings

game-may-claim = To claim it, type `draw`.
game-no-claim = That move would give you no draw to claim, so I have not played it.
game-declined = No, thank you: { $ahead ->
        [yes] I think that I am ahead
       *[no] there is still a lot to play for
    }. A draw by agreement needs both players.
game-offer = { $side } offers a draw. Does { $other } accept?
game-offer-how = type `yes` or `no`
game-goes-on = The offer is declined, and the game goes on.
game-agreed = Both players agree: it is a draw by agreement.
game-claimed = { $side } claims it, and the game is drawn.
game-resigned = { $side } resigns.
game-could-not-mate = But { $side } could never give checkmate with these pieces, so the game is drawn.
game-rule-material = Insufficient material.
game-rule-repetition = The rule of repetition applies.
game-rule-moves = The { $forced ->
        [yes] seventy-five
       *[no] fifty
    }-move rule applies.
game-promoted = A pawn has reached the last rank.
game-took-all = { $side } has nothing left.
game-blocked = { $side } has no move, so the game is drawn.
game-next-level = For a stronger opponent, type `play { $level }`.
game-over = The game is over.
game-over-how = type `play`, `undo`, `save FILE` or `back`
game-is-over = No more can be played in this game, unless you type `undo`.
game-too-soon-to-agree = A draw can be agreed only after each side has made a move.
command-threat = threat, threats, what is the threat, whats the threat, what's the threat, any threats, what are you threatening, am I in danger, what is he threatening, what is she threatening, is there a threat, can you take anything, is anything attacked
command-standing = who is winning, whos winning, who's winning, am I winning, am I losing, who is ahead, who is better
command-opinion = was that good, was it good, was that a good move, was my move good, was that bad, good move, is that good, is that a good move, is it good, was that a mistake, what was better, was my move any good, how was that
game-help-threat = what your opponent is planning
game-help-standing = how the game stands
game-help-opinion = what the coach thinks of your last move
game-you-won = You have beaten level { $level }{ $flawless ->
        [yes] , and I saw no mistake from you
       *[no] {""}
    }. Well played!
game-moves-taken-back = Taken back: { $moves }.
