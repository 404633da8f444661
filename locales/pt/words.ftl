### O que se pode digitar em um lance. A primeira forma é a que aparece; acentos e hífens são opcionais.

word-pawn = peão, peões
word-knight = cavalo, cavalos, cavalinho
word-bishop = bispo, bispos
word-rook = torre, torres
word-queen = dama, damas, rainha, rainhas
word-king = rei, reis
word-white = brancas, branca, branco, brancos
word-black = pretas, preta, preto, pretos, negras, negra, negro, negros
word-short = pequeno, curto, menor, ala do rei, lado do rei, roque do rei, roquinho
word-long = grande, longo, maior, ala da dama, lado da dama, roque da dama, lado da rainha, ala da rainha
word-castle = roque, rocar, roca
word-takes = captura, capturar, toma, tomar, come, comer, por, tomo, capturo, pega, mata, matar, pegar, pego, como
word-en-passant = en passant, de passagem, em passant
word-move-filler = para, pra, o, a, de, da, do, em, na, no, casa, vai, move, mover, jogar, xeque, xeque-mate, mate, e, meu, minha, ao, até, pro, anda, ir, joga, jogo, movo, um, uma, fazer, faço, eu, pode, vou, pula, sobe, desce, coloco, colocar, ponho, levo, cheque, dá, dando
word-move-and = e, depois
word-move-with = com, usando
word-move-promote = promove, promover, promovendo, promoção, vira, coroa, coroar, virando, promovo, viro
