### Para quien toca la pantalla: un mensaje `ID-pointing` sustituye a `ID`. Un nombre entre acentos graves es el de un botón.

lesson-heading-pointing = { $title }
again-heading-pointing = Paso a paso
drill-clock-pointing = Puntos: { $right }.
drill-ready-pointing = Tienes { $seconds } segundos desde el momento en que sigas.
drill-opening-pointing = {""}
drill-cannot-score-pointing = Esta pregunta ya no puntúa: termínala, o usa `Saltar`.
route-where-to-pointing = La pieza ya está ahí. Toca la casilla a la que debe ir.
route-too-long-pointing = El tutor sigue un recorrido durante { $most } jugadas como máximo. Usa `Empezar de nuevo`.
queens-way-back-pointing = Toca una dama para quitarla, o usa `Deshacer`.
queens-show-me-pointing = Sí, se puede. Ahora muéstramelo en el tablero.
queens-hint-lift-pointing = Hay solución si quitas lo que hay en { $squares }.
tour-already-there-pointing = El caballo ya está en { $at }. Toca la casilla a la que debe saltar.
tour-way-back-pointing = Aún había solución desde { $square }, la casilla número { $number }. `Deshacer` te lleva de vuelta.
playout-looks-lost-pointing = Ahora la posición parece perdida. Sigue para ver por qué, o usa `Deshacer`.
playout-again-pointing = No encuentro una sola jugada culpable, así que prueba otra vez desde el principio. `Pista` muestra un plan.
coach-state-pointing = El entrenador está { $on ->
        [yes] activado, y te avisará antes de un error grave
       *[no] desactivado
    }.
coach-for-review-pointing = { $count ->
        [one] Uno de tus errores ya es un ejercicio
       *[other] { $count } de tus errores ya son ejercicios
    } en el `Repaso`.
analyse-at-pointing = La partida de la línea { $line } no se puede analizar.
analyse-no-games-pointing = Aquí no hay ninguna partida. Pega sus jugadas, como `1. e4 e5 2. Cf3`.
again-offer-pointing = Para verlo en el tablero, usa `Enséñame`.
again-no-more-pointing = Muchas veces se entiende al probarlo, así que sigue.
guide-continue-pointing = Ahora no hay nada que responder. Lee, mira el tablero y sigue cuando quieras.
guide-command-pointing = Tú eliges qué viene ahora, en la pantalla de inicio.
guide-square-name-pointing = Busca la casilla marcada. Baja hasta el borde para ver su letra, y ve hacia el lado para ver su número. Toca esa letra, y luego ese número.
guide-square-pointing = Elige una casilla y tócala.
guide-squares-pointing = La respuesta son varias casillas. Toca cada una que encuentres, y yo llevo la cuenta. Si no hay ninguna, usa el botón para eso.
guide-number-pointing = Cuéntalas en el tablero, una a una, y luego toca el número.
guide-word-pointing = Lee la pregunta y toca una de las respuestas que hay debajo.
guide-choice-pointing = Una de las respuestas que hay bajo la pregunta es la correcta. Tócala.
guide-move-pointing = Toca una de tus piezas, y luego la casilla a la que va. O arrástrala hasta allí.
guide-promotion-pointing = Tu peón ha llegado al final y se convierte en una pieza más fuerte. Toca la que quieras: casi todos eligen la dama.
guide-moves-pointing = Puede haber varias jugadas correctas, y las quiero todas. Haz una en el tablero, y luego la siguiente.
guide-route-pointing = Aquí solo mueves tú, una y otra vez. Toca la primera casilla a la que va tu pieza. Luego la siguiente, hasta llegar.
guide-stuck-pointing = `Enséñame` muestra cómo se hace, y `Pista` te da una ayuda.
lobby-game-pointing = ¿Jugamos una partida entera, en el nivel { $level }? Tendrás un entrenador al lado.
lobby-next-pointing = ¿Pasamos a la siguiente lección, "{ $title }"?
lobby-ask-pointing = {""}
lobby-side-trip-pointing = Aquí hay una excursión, si te apetece: "{ $title }". La encontrarás en el camino.
lobby-unreadable-pointing = Ahora no hay ninguna pregunta que responder.
resume-all-done-pointing = Has resuelto todos los ejercicios del curso. Practica, repasa o juega para mantenerte en forma.
resume-lesson-pointing = {""}
resume-cannot-open-pointing = {""}
resume-unsolved-pointing = Aquí es donde aún te queda algo por resolver.
learn-known-pointing = { $count ->
        [one] Una lección queda marcada como sabida, y no te la ofreceré
       *[other] { $count } lecciones quedan marcadas como sabidas, y no te las ofreceré
    }. Todas siguen abiertas en el camino.
lesson-restart-undo-pointing = {""}
lesson-revisited-pointing = Este ya lo has resuelto. Respóndelo otra vez, o usa `Saltar`.
lesson-to-open-pointing = {""}
lesson-at-start-pointing = Este es el primer paso.
lesson-drill-pointing = {""}
twin-left-to-review-pointing = Este lleva su tiempo, y no pasa nada. Sigamos, y volverá en el `Repaso`.
repl-not-here-pointing = Eso no funciona aquí.
repl-ways-out-pointing = {""}
test-not-now-pointing = Eso tiene que esperar a que termine la prueba.
asking-stuck-pointing = ¿Te has atascado? Prueba con `Pista`.
asking-nothing-to-undo-pointing = No hay nada que deshacer.
asking-restart-undo-pointing = `Deshacer` recupera tu trabajo.
move-ambiguous-pointing = Más de una pieza puede ir ahí. Toca primero la pieza, y luego la casilla.
move-stands-there-pointing = Esa pieza ya está ahí. Toca la casilla a la que debe ir.
move-needs-promotion-pointing = El peón ha llegado al final. ¿En qué pieza se convierte?
move-show-me-pointing = Sí. Ahora muéstramelo en el tablero.
list-maybe-none-pointing = Recuerda que puede no haber ninguna.
hint-none-pointing = No veo cómo terminar desde aquí. Usa `Deshacer`, o `Empezar de nuevo`.
free-welcome-pointing = Mueve las piezas, monta una posición o pregunta por ella.
free-wrong-king-pointing = Así que no pueden jugar { $side }. Usa `Cambiar el turno`, o cambia el tablero.
free-change-turn-pointing = Para mover el otro bando, usa primero `Cambiar el turno`.
free-no-attacker-pointing = No hay ninguna pieza en { $square }.
free-unreadable-pointing = `{ $typed }` no es una jugada ni una posición.
explain-no-question-pointing = Aquí no hay nada que responder.
result-ask-pointing = ¿Quién ha ganado, o qué regla da tablas? ¿O la partida simplemente sigue?
review-offer-pointing = {""}
review-instead-shell-pointing = Sigue con las lecciones, o practica con preguntas nuevas.
review-instead-repl-pointing = Sigue con las lecciones, o practica con preguntas nuevas.
hand-in-offer-pointing = Para entregar tu trabajo a tu profesor, usa `Guardar mi trabajo en un archivo` en los ajustes.
hand-in-needs-name-pointing = Tu profesor necesita tu nombre. Ponlo en la casilla y guarda otra vez.
hand-in-partial-pointing = Las respuestas entregadas aquí con otro nombre quedan fuera.
hand-in-empty-pointing = Está vacío. Guárdalo otra vez.
hand-in-something-else-pointing = Es otro tipo de archivo. Elige el que creó `Guardar mi trabajo en un archivo`.
hand-in-cut-short-pointing = Se corta antes del final. Cópialo otra vez, o guárdalo otra vez.
learner-was-shared-pointing = {""}
learner-left-unsaved-pointing = {""}
game-resumed-pointing = Aquí está la partida que dejaste a medias.
game-shelved-pointing = Tu primera jugada aquí borra la partida que dejaste a medias.
game-in-progress-pointing = Esta partida no ha terminado.
game-kept-pointing = Tu partida queda guardada. La encontrarás en `Jugar`.
game-may-claim-pointing = Para reclamarlas, usa `Tablas`.
game-next-level-pointing = Para un rival más fuerte, elige el nivel { $level } en `Jugar`.
game-is-over-pointing = Ya no se puede jugar más en esta partida, salvo que uses `Deshacer`.

## Respuestas en los botones

word-none-pointing = no hay ninguna
word-done-pointing = no encuentro más
word-impossible-pointing = no se puede
word-material-pointing = falta de material
word-fifty-moves-pointing = cincuenta jugadas
word-goes-on-pointing = la partida sigue
word-nothing-pointing = nada de esto
key-missing-pointing = A este paso aún le falta `{ $key }`: { $wanted }.
key-missing-example-pointing = A este paso aún le falta `{ $key }`.
explain-nothing-pointing = Esta explicación aún no tiene nada que mostrar. Ponle unas palabras o unas piezas.
mate-shorter-pointing = Hay un mate más corto que en { $stated }: { $key } da mate en { $moves }. Cambia `in` a { $moves }, o cambia el tablero.
mate-longer-pointing = El más corto es un mate en { $moves }, que empieza con { $key }. Cambia `in` a { $moves }, o cambia el tablero.
route-needs-more-pointing = El recorrido más corto tiene { $fewest } jugadas: { $moves }. Cambia `in` a { $fewest } o más.
route-no-aim-pointing = Un recorrido necesita un destino. Rellena `stars` o `goal`.
endgame-bad-material-pointing = Un final necesita rey con dama, torre, dos torres o peón contra el rey solo. Para otro material, cambia `kind`.
endgame-no-pawn-pointing = No hay ningún peón que coronar. Cambia `goal` a jaque mate.
endgame-wrong-turn-pointing = Con este objetivo el alumno lleva { $side }, y le toca al otro bando. Cambia `turn` o haz la primera jugada en `played`.
setting-wrong-king-in-check-pointing = Está en jaque el rey equivocado, pues juegan { $side }. Cambia `turn`, o cambia el tablero.
setting-no-previous-pointing = Este paso toma el tablero del paso anterior, y no hay ninguno. Prepárale un tablero.
task-target-unused-pointing = Este objetivo no usa `target`. Bórralo, o elige el objetivo de atacar, proteger o capturar.
task-trivial-pointing = Cualquier respuesta posible sirve para { $goal }, así que nadie puede fallar. Añade una pieza que dé otra opción, o elige como objetivo cualquier jugada legal.
choice-answer-is-place-pointing = `answer` debe ser la posición de la opción correcta, de 1 a { $count }.
choice-answer-in-doubt-pointing = `answer` cuenta las opciones, así que ahora la correcta es "{ $option }". Si querías "{ $number }", cámbialo a { $other }; si no, pon "{ $option }" en `expect`.
check-unsolved-pointing = El tutor no pudo resolver este paso dentro de su límite de búsqueda, así que no está comprobado. Acórtalo.
proof-undecided-pointing = El programa no pudo probar esto dentro de su límite de búsqueda. Simplifica la posición.
lesson-no-title-pointing = La lección no tiene título. Ponle uno arriba.
drill-harder-sprint-pointing = Para una más difícil, elige el nivel { $level }.
drill-time-up-pointing = Se acabó el tiempo.
caption-line-pointing = Lo que pasaría
