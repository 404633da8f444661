### How pieces, sides and moves are named.
###
### A message's argument $x has a form $x-NAME for each attribute .NAME here, and each language
### defines the forms that its grammar needs. A list or a set of squares also has $x-count.
### CAP($x) gives a phrase a capital. `Backticks` mark something to type.

piece = the { piece-name }{ $at }
    .full = the { piece-coloured }{ $at }
    .a = a { piece-coloured }
    .name = { piece-name }
    .named = { piece-name }{ $at }
    .coloured = { piece-coloured }
    .plural = { piece-name }s
    .role = { $role }
piece-name = { $role }
piece-coloured = { $side } { piece-name }
piece-gender = neuter
piece-at = on { $square }
piece-letters = P N B R Q K

side-white = White
    .adjective = white
    .key = white
side-black = Black
    .adjective = black
    .key = black

## A move: $x is short, $x-words is in full, and $x-both suits someone who cannot read notation yet.
## In Portuguese and Spanish those two are a whole clause, so inside a sentence they use an infinitive:
## $x-act in place of $x-both, and $x-it in place of $x.

move-written = { $san }
    .words = { move-words }
    .both = { $bare ->
            [yes] { move-words }
           *[no] { move-words } ({ $san })
        }
move-spoken = { move-words }
    .words = { move-words }
    .both = { move-words }
move-ordinary = { $piece-named } { $takes ->
        [yes] takes
       *[no] to
    } { $to }
move-castle-short = castle short
move-castle-long = castle long
move-words = { $castle ->
        [short] { move-castle-short }
        [long] { move-castle-long }
       *[no] { move-ordinary }
    }{ $passant ->
        [yes] {" "}en passant
       *[no] {""}
    }{ $promotion ->
        [no] {""}
       *[other] , promoting to a { $promotion }
    }{ $check ->
        [check] , check
        [mate] , checkmate
       *[no] {""}
    }

list-and = { $first } and { $last }
list-or = { $first } or { $last }
