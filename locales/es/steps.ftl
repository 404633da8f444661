### Lo que se dice a quien escribe un paso, sobre sus claves y su prueba.

key-wants = `{ $key }` debe ser { $wanted }.
key-missing = Este paso necesita la clave `{ $key }`. Añádela, con { $wanted }.
key-out-of-range = `{ $key }` debe ser un número de { $least } a { $most }.
key-unknown = Un paso del tipo `{ $kind }` no admite la clave `{ $key }`.
key-unknown-word = `{ $key }` no puede ser `{ $word }`.
key-use-one-of = Usa una de estas opciones: { $words }.
wanted-text = un texto entre comillas
wanted-translations = un texto entre comillas, o una tabla con un texto para cada idioma, llamado es, en o pt
wanted-number = un número entero
wanted-flag = true o false
wanted-square = una casilla de a1 a h8, como "e4"
wanted-squares = casillas de a1 a h8, como "e4 d5"
wanted-arrows = una lista de pares de casillas, como "e2e4 g1f3"
wanted-side = "blancas" o "negras"
wanted-piece = "rey", "dama", "torre", "alfil", "caballo" o "peón"
wanted-feedback = una tabla de respuestas erróneas con tus comentarios, como feedback.Dg6 = "¡Ahogado!"
setting-bad-castling = `castling` debe llevar algunas de las letras KQkq, como en un FEN, o "-" para ningún enroque.
setting-dropped-right = Un derecho de enroque necesita un rey en { $king } y una torre en { $rook }, así que se descartó. Quita su letra, o pon las piezas ahí.
setting-wrong-king-in-check = Está en jaque el rey equivocado, pues juegan { $side }. Escribe turn = "{ $other }", o cambia el tablero.
setting-empty-square = No hay pieza en { $square }. Pon en `{ $key }` una casilla que tenga pieza, o coloca una ahí en `board`.
setting-bad-move = { CAP($side) } no pueden jugar `{ $typed }` aquí.
setting-no-previous = "previous" toma el tablero del paso anterior, y no hay ninguno. Escribe el tablero aquí.
needs-king = Esta pregunta necesita un rey { $side-masculine }. Pon uno en el tablero.
proof-undecided = El programa no pudo probar esto dentro de su límite de búsqueda. Simplifica la posición. `check --nodes N` busca más, pero una lección solo se abre dentro del límite normal.
expect-disputed = El programa no da por correcta la respuesta `{ $typed }`.
expect-partial = Es solo una parte de la respuesta.
expect-too-long = El paso termina antes de `{ $typed }`.
expect-repair = Corrige `expect` o el tablero.
feedback-on-right = `{ $typed }` es, en realidad, una respuesta correcta, así que este comentario nunca se vería. Quítalo, o cambia el tablero.
feedback-unreadable = Este comentario nunca se vería, pues `{ $typed }` no es una respuesta a esta pregunta. Escríbela como lo haría un alumno.
explain-nothing = Esta explicación no tiene nada que mostrar. Ponle un `text` o un `board`.
attacks-other-side = `square` señala { $piece-full }, que no es de este `side`. Deja solo una de las dos claves.
attacks-no-army = { CAP($side) } no tienen piezas en este tablero. Añade alguna, o cambia `side`.
legal-unreadable = `{ $typed }` no es una jugada clara.
task-target-unused = Ninguno de estos objetivos tiene `target`. Quítalo, o usa el objetivo attack, protect o capture.
task-unmet = { CAP($side) } no tienen manera de { $goal }. Cambia el objetivo, el tablero o `turn`.
task-trivial = Cualquier respuesta posible sirve para { $goal }, así que nadie puede fallar. Añade una pieza que dé otra opción, o usa goal = "move".
place-second-king = { CAP($side) } ya tienen rey. Quítalo del tablero, o elige otra pieza.
mate-shorter = Hay un mate más corto que en { $stated }: { $key } da mate en { $moves }. Escribe in = { $moves }, o cambia el tablero.
mate-not-unique = Más de una primera jugada da mate: { $keys }. Quita `unique`, o cambia el tablero.
mate-none = { CAP($side) } no tienen mate en { $moves }.
mate-longer = El más corto es un mate en { $moves }, que empieza con { $key }. Escribe in = { $moves }, o cambia el tablero.
mate-check-board = Revisa el tablero y a quién le toca jugar.
choice-answer-is-place = `answer` debe ser la posición de la opción correcta, de 1 a { $count }. Para la primera, escribe `answer = 1`.
choice-answer-in-doubt = `answer` cuenta las opciones, así que ahora la correcta es "{ $option }". Si querías "{ $number }", escribe `answer = { $other }`; si no, añade expect = "{ $option }".
choice-option-count = `options` debe ser una lista de 2 a 26 textos.
choice-repeated = La opción "{ $option }" aparece dos veces. Quita una.
choice-no-question = Esta elección no pregunta nada. Ponle una `question`.
key-empty = `{ $key }` está en blanco. Escribe algo entre las comillas o borra la línea.
key-of-no-kind = Ningún paso admite la clave `{ $key }`.
key-of-other-kinds = Solo sirve donde `kind` es { $kinds }. Bórrala o cambia `kind`.
word-key-names = tipo: kind, título: title, nombre: title, idioma: language, formato: format, parte: part, tablero: board, posición: board, turno: turn, enroque: castling, texto: text, pregunta: question, pista: hint, pistas: hint, después: after, marcas: marks, flechas: arrows, respuesta: answer, respuesta: expect, solución: expect, casilla: square, bando: side, pieza: piece, objetivo: goal, jugada: move, jugadas: moves, jugadas: played, en: in, estrellas: stars, opciones: options, tamaño: size, explicación: after, explicación: text, comentario: feedback, color: side, meta: goal, jugadas hechas: played
setting-bad-move-repair = Corrige la jugada, el tablero o `turn`.
key-too-long = `{ $key }` supera el límite de { $limit } KiB. Acorta el valor o repártelo en varios pasos.
key-missing-example = Este paso necesita la clave `{ $key }`. Añade una línea como: { $key } = { $value }
expect-answer = Una respuesta correcta es: { $answer }.
expect-without-question = Una explicación no pregunta nada, así que no tiene respuesta. Borra `expect` o cambia `kind`.
key-in-english = Las claves se escriben en inglés. Escribe: { $key } = …
key-write = Escribe: { $key } = "{ $word }"
key-glossary = Todas se explican al final de la lección que crea este comando: chess-tutor new ARCHIVO
word-keyword-names = explicar: explain, explicación: explain, texto: explain, casilla: name-square, nombre de casilla: name-square, color: square-color, color de casilla: square-color, geometría: geometry, preparar: setup, ataques: attacks, ataque: attacks, jugadas: moves, movimientos: moves, capturas: captures, atacantes: attackers, colgadas: hanging, indefensas: hanging, clavadas: pinned, jaque: is-check, es jaque: is-check, situación: status, legal: is-legal, es legal: is-legal, enroque: can-castle, puede enrocar: can-castle, resultado: result, jugar: play, jugada: play, todas las jugadas: all-moves, colocar: place, jaque mate: mate, línea: line, variante: line, ruta: route, camino: route, estrellas: route, damas: queens, recorrido: tour, elección: choice, elegir: choice, opciones: choice, test: choice, pregunta: choice, final: endgame, jugada: move, mover: move, jaque: check, dar jaque: check, captura: capture, capturar: capture, comer: capture, ahogado: stalemate, ahogar: stalemate, enroque corto: castle-short, enroque largo: castle-long, enroque: castle, enrocar: castle, al paso: en-passant, coronar: promote, promoción: promote, bloquear: block, tapar: block, capturar todo: capture-all, segura: safe, atacar: attack, proteger: protect, defender: protect, ganar material: win-material, mejor captura: best-capture, evitar mate: stop-mate, evitar el mate: stop-mate, dar mate: mate, dar jaque mate: mate, ahogar al rey: stalemate, capturar al paso: en-passant, captura al paso: en-passant, coronar un peón: promote, tapar un jaque: block, capturar la pieza que da jaque: capture-checker, hacer la mejor captura: best-capture, hacer un ataque doble: fork, clavar una pieza: pin, hacer una enfilada: skewer, hacer un ataque descubierto: discovered-attack, ataque a la descubierta: discovered-attack, dar jaque doble: double-check, horquilla: fork, ataque doble: fork, clavada: pin, clavar: pin, enfilada: skewer, ataque descubierto: discovered-attack, jaque doble: double-check, tablas: draw, fila: rank, columna: file, diagonales: diagonals, contar: count, inicial: start, inicio: start, posición inicial: start, vacío: empty, anterior: previous
