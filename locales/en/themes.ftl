### The themes of Lichess's puzzles. Their own names are English, so these are only other names for some.

import-theme-names =
    backRankMate: back rank,
    capturingDefender: remove defender,
    intermezzo: in-between move, intermezzo: zwischenzug,
    xRayAttack: x-ray
