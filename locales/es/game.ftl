### Una partida entera.

play-help-level = La fuerza del rival, de 1 (por omisión) a { $most }
play-help-side = Tu bando: blancas o negras
play-value-side = BANDO
play-help-friend = Dos personas juegan en este teclado
play-help-no-coach = Sin avisos de errores graves
play-help-pawns = El juego de los peones: gana quien llega primero a la última fila
play-help-from = Empieza desde un FEN, una lista de piezas o un enlace de Lichess
play-help-new = Empieza una partida nueva en vez de seguir la última
play-help-seed = Con el mismo número, las mismas jugadas reciben las mismas respuestas
play-unknown-side = `{ $typed }` no es un bando. Después de `--side`, escribe `blancas` o `negras`.

## Órdenes

command-moves = jugadas, movimientos
command-draw = tablas, empate, ofrecer tablas, ofrezco tablas
command-resign = abandonar, abandono, rendirse, me rindo
command-coach = entrenador
command-save = guardar
game-word-on = sí, activar, activado
game-word-off = no, desactivar, desactivado
game-word-friend = amigo, amiga, amigos, amigas
game-word-new = nueva, nuevo
game-word-filler = un, una, el, la, las, los, de, con, contra, en, nivel, partida, juego, otra, vez, ajedrez, al, desde
game-takes-move = [JUGADA]
game-takes-switch = sí/no
game-takes-file = ARCHIVO
game-help-moves = las jugadas hechas, o adónde puede ir una pieza
game-help-draw = ofrece tablas, o reclámalas
game-help-resign = da la partida por perdida
game-help-coach = recibe avisos de errores graves, o no
game-help-save = guarda la partida en un archivo PGN nuevo
game-help-play = otra partida: 1 a 5, negras, amigo, peones, nueva

## El comienzo

game-no-level = Los niveles van de 1 a { $most }. Escribe `jugar 1` para el más fácil.
game-unknown-option = No conozco la partida `{ $typed }`. Después de `jugar`, escribe un nivel de 1 a { $most }, `negras`, `amigo`, `peones`, `nueva` o una posición.
game-no-army = { CAP($side) } no tienen piezas. Una partida necesita piezas de los dos bandos.
game-over-already = Ya no queda nada que jugar. Empieza desde otra posición.
game-heading = Partida · nivel { $level } · llevas { $side }
game-heading-friends = Partida entre amigos
game-rules-pawns = Gana quien lleve primero un peón a la última fila, o capture todos los peones. Si alguien no puede mover, son tablas.
game-rules-teaching = Un bando sin rey pierde cuando le capturan todas las piezas. Si no puede mover, son tablas.
game-resumed = Aquí está la partida que dejaste a medias. Para otra, escribe `jugar nueva`.
game-shelved = Tu primera jugada aquí borra la partida que dejaste a medias. Para volver a ella, escribe `jugar`.
game-in-progress = Esta partida no ha terminado. Para empezar otra, escribe `jugar nueva`.

## Durante la partida

game-ask = Jugada { $number }: juegan { $side }.
game-how-first = escribe una jugada: de dónde y adónde, como: { $from } { $to }; o `ayuda`
game-how = escribe una jugada, `pista`, `deshacer` o `ayuda`
game-played = { CAP($side-name) }: { $played-words }.
game-last-moves = Lo último que se jugó:
game-answered = { CAP($side-name) }:{ $written ->
        [yes] {" "}{ $played }.
       *[no] {""}
    }
game-taken-back = Deshecho.
game-nothing-to-undo = No hay nada que deshacer.
game-no-moves = Todavía no se ha hecho ninguna jugada.
game-yes-or-no = Primero responde `sí` o `no`.
game-hint-mate = Puedes { $length ->
        [1] dar jaque mate ahora. Prueba todos los jaques
       *[other] forzar el mate en { $length } jugadas. Empieza por los jaques
    }.
game-hint-check = Estás en jaque. Captura al atacante, tápale el camino o mueve el rey.
game-hint-threat = { CAP($piece) } amenaza con dar mate en { $to }.
game-hint-move = Yo que tú probaría a { $played-act }.
game-kept = Tu partida queda guardada. Con `jugar` la continúas.
game-save-usage = Ponle nombre al archivo, como: `guardar partida.pgn`.
game-saved = La partida se ha guardado en { $path }.

## Tablas y finales de partida

game-may-claim = Para reclamarlas, escribe `tablas`.
game-no-claim = Esa jugada no te daría derecho a tablas, así que no la he hecho.
game-declined = No, gracias: { $ahead ->
        [yes] creo que estoy mejor
       *[no] todavía queda mucha partida
    }. Para acordar tablas hacen falta los dos jugadores.
game-offer = { CAP($side) } ofrecen tablas. ¿Aceptan { $other }?
game-offer-how = escribe `sí` o `no`
game-goes-on = La oferta se rechaza, y la partida sigue.
game-agreed = Los dos jugadores aceptan: son tablas de mutuo acuerdo.
game-claimed = { CAP($side) } las reclaman, y la partida termina en tablas.
game-resigned = { CAP($side) } abandonan.
game-could-not-mate = Pero { $side } nunca podrían dar mate con estas piezas, así que son tablas.
game-rule-material = Material insuficiente.
game-rule-repetition = Se aplica la regla de la repetición.
game-rule-moves = Se aplica la regla de las { $forced ->
        [yes] setenta y cinco
       *[no] cincuenta
    } jugadas.
game-promoted = Un peón ha llegado a la última fila.
game-took-all = { CAP($side) } se han quedado sin nada.
game-blocked = { CAP($side) } no pueden mover, así que son tablas.
game-next-level = Para un rival más fuerte, escribe `jugar { $level }`.
game-over = La partida ha terminado.
game-over-how = escribe `jugar`, `deshacer`, `guardar ARCHIVO` o `atrás`
game-is-over = En esta partida ya no se puede jugar, salvo que escribas `deshacer`.
game-too-soon-to-agree = Solo se pueden acordar tablas después de que cada bando haya hecho una jugada.
command-threat = amenaza, amenazas, cuál es la amenaza, qué amenaza, qué amenazas, hay alguna amenaza, estoy en peligro, qué me amenazas, qué está amenazando, me pueden comer algo, me puedes comer algo
command-standing = quién va ganando, quién gana, quién está ganando, voy ganando, voy perdiendo, quién está mejor
command-opinion = estuvo bien, fue buena, fue bueno, fue una buena jugada, ha sido buena, eso estuvo bien, estuvo mal, es buena jugada, es una buena jugada, fue un error, qué era mejor, jugué bien, fue buena mi jugada
game-help-threat = lo que planea tu rival
game-help-standing = cómo va la partida
game-help-opinion = qué opina el entrenador de tu última jugada
game-you-won = Has vencido al nivel { $level }{ $flawless ->
        [yes] , y no te he visto ningún error
       *[no] {""}
    }. ¡Bien jugado!
game-moves-taken-back = Deshecho: { $moves }.
