### Lo que el tutor solo dice en la página.

page-label = { CAP($text) }
page-piece = { $piece-full }
page-stars = { $stars ->
        [one] Una estrella
       *[other] { $stars } estrellas
    } de tres
page-how-square = Toca una casilla.
page-how-squares = Toca cada casilla que encuentres.
page-how-queens = Toca una casilla para poner una dama, y otra vez para quitarla.
page-how-move = Toca una pieza y luego una casilla, o arrástrala.
page-how-moves = Haz cada jugada en el tablero, una tras otra.
page-how-route = Toca la casilla a la que quieres ir, o arrastra la pieza.
page-drills-pieces = El tablero y las piezas
page-drills-rules = El jaque y las reglas
page-drills-mates = Jaques mate
page-drills-tactics = Táctica
page-drills-endings = Finales
page-drills-mixed = Todo junto
page-bad-request = El tutor no puede leer lo que ha enviado la página. Recárgala.
page-file-too-large = { $path } supera los { $limit } MiB que abre la página. Usa un archivo más pequeño, o ábrelo en un terminal.
page-no-such-lesson = Esa lección o página no está aquí. Elige una en esta pantalla, o abre su archivo otra vez.
page-lesson-faulty = { $path } tiene errores, así que no se ha abierto. Enséñale esto a quien lo escribió:
page-at-line = Línea { $line }:
page-was-counted = Tu última respuesta se contó antes de perderse la conexión.
page-moved-on = La pregunta ha cambiado, así que no he contado esa respuesta. Ahora estás aquí.
page-progress-unreadable = Este navegador guarda un progreso que esta versión no puede leer, y se deja como está. Conéctate y recarga la página; mientras tanto, guarda tu trabajo en un archivo.

## Botones

button-hint = Pista
button-explain = Enséñame
button-put = Poner pieza
button-undo = Deshacer
button-attacks = ¿Qué ataca?
button-attackers = ¿Quién ataca una casilla?
button-remove = Quitar una pieza
button-new-game = Jugar otra vez
button-threat = ¿Cuál es la amenaza?
button-standing = ¿Quién va ganando?
button-opinion = ¿Fue buena mi jugada?
button-why = Preguntar por una casilla
button-solution = Ver la respuesta
button-skip = Saltar
button-back = Paso anterior
button-restart = Empezar de nuevo
button-task = ¿Qué hago?
button-flip = Girar el tablero
button-explore = Probar cosas
button-turn = Cambiar el turno
button-clear = Vaciar el tablero
button-start = Posición inicial
button-mate = Buscar un mate
button-fen = Ver la posición como texto
button-play = Jugar desde aquí
button-moves = Ver las jugadas
button-draw = Tablas
button-resign = Rendirse
button-coach-on = Activar el entrenador
button-coach-off = Desactivar el entrenador
button-save = Guardar la partida
button-leave = Terminar
page-how-name = Elige su letra y su número aquí abajo.
page-streak = { $days ->
        [1] día seguido
       *[other] días seguidos
    }
