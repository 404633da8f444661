### The questions, hints and explanations of each kind.

## explain

explain-done = On we go.
explain-no-question = There is nothing to answer here. Press Enter to go on.

## name-square

name-ask = What is the name of the marked square?
name-right = { $square }: file { $file }, rank { $rank }.
name-wrong-rank = Not { $named }. The letter is right, but the number is not { $rank }. The numbers run from 1 on White's side to 8 on Black's.
name-wrong-file = Not { $named }. The number is right, but the letter is not "{ $file }". The letters run from a on White's left to h on White's right.
name-wrong-both = Not { $named }: the letter is not "{ $file }", and the number is not { $rank }. The letters run from a on White's left, and the numbers from 1 on White's side.
name-nudge = Go straight down from the square to the letters at the edge. Then go sideways from it to the numbers. Say the letter first.
name-pointer = Its letter is "{ $file }".

## square-color

color-ask = The colours are hidden. Is { $square } a light square or a dark one?
color-of = { $square } is { $color }.
color-rule = The corner a1 is dark, and the colour changes with each step along a rank or a file.
color-pointer = Count up the file from there.
color-pointer-first-rank = Count along rank 1: dark, light, dark, light.

## geometry

geometry-ask = { $count ->
        [yes] How many
       *[no] Which
    } other squares are on { $line ->
        [rank] the same rank as
        [file] the same file as
       *[diagonals] the diagonals through
    } { $square }?
geometry-rule = { $line ->
        [rank] A rank runs from side to side, and its squares share a number.
        [file] A file runs from one player to the other, and its squares share a letter.
       *[diagonals] The squares of a diagonal touch at their corners, and all have one colour.
    }
geometry-itself = it is on the line as well.
geometry-other-rank = The rank of { $square } runs sideways, and all its squares have the number { $own }.
geometry-other-file = The file of { $square } runs up and down, and all its squares have the letter { $own }.
geometry-other-color = A diagonal keeps to one colour, and that is not the colour of { $square }.
geometry-off-diagonal = Each step on a diagonal from { $square } changes the letter by one and the number by one.

## setup

setup-ask = Where { $count ->
        [1] does the { $piece-coloured }
       *[other] do the { $side-adjective } { $piece-plural }
    } start the game?
setup-ask-count = How many { $piece-plural } does { $side } have at the start?
setup-other-piece = That is where { $piece-a } starts.
setup-starts-empty = Ranks 3 to 6 are empty at the start.
setup-nudge = { CAP($piece-a) } starts on rank { $rank }.
setup-rule = { $piece-role ->
        [pawn] The pawns fill the whole rank in front of the other pieces.
        [knight] The knights stand next to the rooks.
        [bishop] The bishops stand beside the king and the queen.
        [rook] The rooks stand in the corners.
        [queen] The queen stands in the middle, on a square of her own colour.
       *[king] The king stands in the middle, on the square that the queen leaves free.
    }

## attacks and attackers

attacks-ask = { $count ->
        [yes] How many
       *[no] Which
    } squares does { $piece } attack?
attacks-ask-army = { $count ->
        [yes] How many
       *[no] Which
    } squares do the { $side-adjective } pieces attack, all together?
attacks-allowed-own = a piece cannot go where a friend stands, but it defends that friend.
attacks-allowed-behind-king = a king cannot escape by stepping back along the line of the attack.
attacks-nobody = No { $side-adjective } piece attacks there.
attacks-nudge-lines = Each line ends at the edge, or on the first piece that it meets.
attacks-nudge-army = Take one piece at a time. A pawn attacks its two diagonals, even when they are empty.
attacks-enemies = { CAP($piece) } attacks { $pieces }.
attacks-defends = { CAP($piece) } defends { $pieces }.
attacks-though-pinned = A piece that must stay to shield its king still attacks.
attackers-ask = { $count ->
        [yes] How many
       *[no] Which
    } { $side-adjective } pieces attack { $square }?
attackers-ask-piece = { $count ->
        [yes] How many
       *[no] Which
    } { $side-adjective } pieces { $defend ->
        [yes] defend
       *[no] attack
    } { $piece }?
attackers-allowed-en-passant = a pawn there could take en passant.
attackers-nudge = Look outwards from { $square }: along its rank, its file and its diagonals, and a knight's jump away.
attackers-pointer = Look for { $piece-a }.
attackers-named = { CAP($pieces) } { $pieces-count ->
        [1] attacks
       *[other] attack
    } { $square }.

## moves and captures

moves-ask = { $count ->
        [yes] To how many
       *[no] To which
    } squares can { $piece } move?
mover-allowed-king = the king there is attacked, though a king is never captured.
mover-king-barred = The king must keep off { $squares }, where it would be attacked.
mover-pinned = { CAP($piece) } must keep shielding its king from { $pinner }.
mover-in-check = The king is in check, so only moves that end the check count.
captures-ask = { $count ->
        [yes] How many
       *[no] Which
    } pieces can { $piece } capture?
captures-empty = There is nothing to capture on an empty square.
captures-nudge = Which enemy pieces stand on the squares that it attacks?
captures-victims = { CAP($piece) } can take { $pieces }.

## is-check and status

check-ask = Is { $king-full } in check?
check-nudge = A king is in check when an enemy piece attacks its square.
check-pointer = Take each enemy piece in turn: does it reach the king?
check-verdict = So it { $check ->
        [yes] is
       *[no] is not
    } in check.
status-ask = Is { $side } in check, checkmated, stalemated, or none of these?
status-nudge = Ask two things: is the king attacked, and is there any legal move?
status-pointer = { $check ->
        [yes] The king is attacked. Can it move, or can a piece take or block the attacker?
       *[no] The king is not attacked. Can any { $side-adjective } piece move?
    }
status-half-check = It is check, yes.
status-ask-way-out = Does { $side } have a way out of it?
status-half-draw = It is a draw, yes.
status-ask-which-draw = By which rule?

## is-legal and can-castle

legal-ask = May { $piece } move to { $to }?
legal-ask-promotion = May { $piece } move to { $to } and become a { $becomes-name }?
legal-ask-castle = May { $side } castle { $short ->
        [yes] short
       *[no] long
    }?
legal-ask-written = May { $side } play { $typed }?
legal-nudge = { $king ->
        [yes] Ask three things: does the piece move that way, is the path free, and is its king safe afterwards?
       *[no] Ask two things: does the piece move that way, and is the path free?
    }
legal-pointer = Now picture the board after the move.
legal-move = { CAP($piece) } may go to { $to }: it moves that way, and nothing stops it.
legal-capture = { CAP($piece) } may take { $victim }.
legal-en-passant = The pawn on { $victim } has just crossed { $to }, so { $piece } may take it there en passant.
legal-king-safe = The king is not attacked afterwards.
castle-ask = On which side may { $side } castle now?
castle-conditions = King and rook must not have moved, the squares between them must be empty, and the king may not start on, cross or land on an attacked square.
castle-pointer = Follow the king's two steps on each side.
castle-legal = Castling { $short ->
        [yes] short
       *[no] long
    } is allowed: the path is empty and the king's three squares are safe.
castle-harmless = { CAP($attacker) } attacks { $square }, but the king does not go there.
castle-not = Castling { $short ->
        [yes] short
       *[no] long
    } is not allowed.
castle-neither = Neither castling is allowed.
castle-half = Castling { $short ->
        [yes] short
       *[no] long
    } is allowed, yes.
castle-ask-other = And is castling { $short ->
        [yes] short
       *[no] long
    } allowed too?
castle-half-yes = Yes, castling is possible.
castle-ask-which = On which side?

## result

result-ask = Who has won, or which rule makes it a draw? If the game simply goes on, answer `none`.
result-clock = Each side has made { $moves } moves{ $odd ->
        [yes] , and one side a move more,
       *[no] {""}
    } with no capture and no pawn move.
result-ask-winner = Who has won?
result-nudge = First see whether the side to move has any legal move.
result-pointer = There is a legal move. Could anyone still be mated? Has the position come up three times, or have fifty moves gone by?
result-winner = { $side } has won.
result-goes-on = No drawing rule applies, so the game goes on.
result-dead = With these pieces no checkmate can ever happen, so the game is drawn.
result-locked = The pawns are locked and neither king can get at them. No checkmate can ever happen, so the game is drawn.
result-alive = The pieces on the board could still make a checkmate, if only with a mistake. That is enough material.
result-repeated = The same position has come up { $times } times, so { $forced ->
        [yes] the game is drawn
       *[no] a player may claim a draw
    }.
result-not-repeated = This position has come up { $times ->
        [1] only once
       *[other] only { $times } times
    }, with the same player to move and the same rights. A claim needs three.
result-fifty = Each side has made { $moves } moves with no capture and no pawn move, so { $forced ->
        [yes] the game is drawn
       *[no] a player may claim a draw
    }.
result-not-fifty = That rule needs fifty moves by each side with no capture and no pawn move. Here the count is { $moves }.

## play, all-moves and place

play-ask = { CAP($goal) }.
all-moves-ask = { $count ->
        [yes] How many ways are there to { $goal }?
       *[no] Find every way to { $goal }.
    }
all-moves-illegal = Not `{ $typed }`.
all-moves-named = { CAP($moves) }.
all-moves-kept = { CAP($moves) } { $count ->
        [1] is
       *[other] are
    } right.
all-moves-promotions = Each piece that it can become is a different move.
place-ask = Where can you put { $piece-a } to { $goal }?
place-named = You put down { $piece }.
place-occupied = { CAP($piece) } is already there. Choose an empty square.
place-pawn-rank = A pawn cannot stand on { $square }: pawns are never on the first or the last rank.
place-own-check = Your own king may not be left in check.
place-pointer = Try the { $file }-file.

## mate

mate-ask = Give checkmate in { $moves ->
        [1] one move
       *[other] { $moves } moves
    }.
mate-ask-on = { $moves ->
        [1] Now give checkmate.
       *[other] Go on: you have { $moves } moves left to mate.
    }
mate-good = Good.
mate-defence = { $only ->
        [yes] { $side }'s only move:
       *[no] { $side } answers:
    } { $played-both }.
mate-many-defences = { $side } has { $count } defences, and you will meet each in turn.
mate-next-defence = That defence is beaten. Your earlier move stands, and this time { $side } answers it with { $played-both }.
mate-other-keys = { $first ->
        [yes] You could also have started with { $keys }.
       *[no] It is also mate with { $keys }.
    }
mate-refuted = { $side } answers with { $played-both }, and then there is no mate in { $moves ->
        [1] one move
       *[other] { $moves } moves
    }.
mate-nudge-check = Start with a check, and look at every reply to it.
mate-nudge-quiet = The next move need not be a check. See where the king could run, and prepare for it.

## choice

choice-ask = Which is right?
choice-option = { $letter }) { $option }
choice-label = `{ $label }`
choice-wrong = It is not "{ $option }".
choice-unreadable = Choose one option: type { $labels }.
choice-nudge = Rule out the options that you know are false.
choice-pointer = You can rule out "{ $option }".
all-moves-ask-any = { $count ->
        [yes] How many different moves can { $side } make?
       *[no] Find every move that { $side } can make.
    }
