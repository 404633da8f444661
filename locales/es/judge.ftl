### Lo que el juez dice de una jugada: para qué sirve, o qué tiene de malo.

refute-slips = Eso { $had ->
        [winning] deja escapar la victoria
        [better] echa a perder tu ventaja
        [level] estropea una partida igualada
       *[worse] empeora las cosas
    }.
refute-perpetual = Los jaques ya no paran, y la partida acaba en tablas.
refute-wins-less = Ganas { $points ->
        [one] un punto
       *[other] { $points } puntos
    } en las capturas, pero se podía conseguir más.
refute-leaves = { $prospect ->
        [winning] Sigues por delante, pero por mucho menos
        [better] Entonces solo quedas un poco mejor
        [level] Entonces la partida queda más o menos igualada
        [worse] Entonces quedas peor
       *[losing] Entonces tu posición está perdida
    }{ $behind ->
        [0] {""}
       *[other] , con { $behind } puntos menos
    }.
purpose-mates = La jugada fuerza el jaque mate en { $length } jugadas.
purpose-wins = La jugada gana { $points ->
        [one] un punto
       *[other] { $points } puntos
    } de material.
purpose-sound = La jugada no regala nada y mantiene firme la posición.
purpose-out-of-check = La jugada saca al rey del jaque.
purpose-parries = La jugada frena la amenaza de mate en { $square }.
purpose-escapes = La jugada saca { $piece-to } del peligro.
purpose-saves = La jugada salva { $piece-to }, que estaba en peligro.
purpose-threatens-mate = La jugada amenaza mate en { $square }.
purpose-threatens = La jugada amenaza con capturar { $piece }.
purpose-takes = La jugada { $traded ->
        [yes] cambia
       *[no] elimina
    } { $piece }.
purpose-castles = La jugada pone al rey a cubierto y mete una torre en juego.
purpose-checks = El jaque exige respuesta, y así se gana tiempo.
purpose-develops = La jugada pone { $piece } en juego.
purpose-runs = Ningún peón rival puede frenar a este peón, que queda más cerca de coronar.
purpose-centre = La jugada gana espacio en el centro.
purpose-opens = La jugada le abre camino al alfil.
purpose-king = Con pocas piezas en el tablero, el rey sale a luchar.
purpose-open-file = La jugada pone la torre en una columna donde no estorba ningún peón de su bando.
purpose-activates = La jugada le da más casillas { $piece-to }.
advice-captures = Revisa tus capturas y cuenta lo que te pueden recapturar.
advice-improve = No hay nada que ganar ahora mismo. { $castles ->
        [yes] Piensa en la seguridad de tu rey.
       *[no] { $home ->
            [yes] ¿Qué piezas tuyas siguen en casa?
           *[no] ¿Qué pieza o peón tuyo podría hacer más?
        }
    }
mate-backfires = El que recibe el mate es tu rey.
missed-mate-and-mated = Y lo peor llega en la respuesta: { $played-both }.
purpose-sacrifices = Es un sacrificio: se entrega { $piece } a cambio de lo que viene después.
purpose-forces-win = La jugada gana la partida por fuerza.
refute-outrun = { $race ->
        [yes] Entonces un peón rival llega antes a la última fila, y pierdes
       *[no] Entonces pierdes la partida, juegues lo que juegues
    }.
playout-looks-lost = Ahora la posición parece perdida. Sigue para ver por qué, o escribe `deshacer`.
playout-plan-draw = ¿Qué necesita hacer tu rival para ganar? Busca la jugada que se lo siga impidiendo.
playout-plan-promote = ¿Cuál de tus peones podría pasar, y qué se lo impide?
playout-plan-mate = Quítale casillas al rey rival para llevarlo al borde, y acerca tu rey.
playout-plan-capture = ¿Qué puedes capturar sin riesgo? Ocúpate primero de lo que esté más cerca de escaparse.
refute-line = Lo que pasa: { $line }.
advice-attack = Ninguna captura gana nada todavía. ¿Qué pieza del rival está mal defendida, y cómo puedes atacarla?
