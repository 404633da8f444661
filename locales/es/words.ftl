### Lo que se puede escribir en una jugada. La primera forma es la que se muestra; tildes y guiones son opcionales.

word-pawn = peón, peones
word-knight = caballo, caballos
word-bishop = alfil, alfiles
word-rook = torre, torres
word-queen = dama, damas, reina, reinas
word-king = rey, reyes
word-white = blancas, blanca, blanco, blancos
word-black = negras, negra, negro, negros
word-short = corto, flanco de rey, flanco del rey, lado del rey, pequeño, enroque de rey, enroque del rey
word-long = largo, flanco de dama, flanco de la dama, lado de la dama, grande, enroque de dama, enroque de la dama, enroque de reina, lado de la reina, flanco de reina
word-castle = enroque, enrocar, enroca, enrocarse, enroco
word-takes = captura, capturar, toma, tomar, come, comer, por, tomo, capturo, como, comerse, mata
word-en-passant = al paso, a.p., ap
word-move-filler = a, al, el, la, de, del, desde, en, hasta, casilla, va, mueve, mover, jugar, jaque, jaque mate, mate, y, mi, hacia, para, ir, muevo, juego, juega, un, una, hacer, hago, escaque, yo, puede, voy, se, me, salta, sube, baja, saco, pongo, coloco, llevo, da, dando, es
word-move-and = y, luego, después
word-move-with = con, usando
word-move-promote = corona, coronar, coronando, coronación, promoción, promociona, promocionar, corono, pido, convierte
