### El comando `import`.

import-help-files = Partidas en PGN o estudios de Lichess, posiciones en EPD, problemas de Lucas Chess o el CSV de problemas de Lichess, normal o .zst
import-help-output = Guarda la lección en este archivo, en vez de mostrarla en la salida estándar
import-help-title = El título de la lección. Por defecto, el nombre del estudio o del archivo
import-help-count = Se detiene tras este número de problemas, partidas o posiciones
import-help-theme = Solo los problemas de Lichess con alguno de estos temas, como horquilla,clavada
import-help-rating = Solo los problemas de Lichess con una puntuación en este intervalo, como 800-1200
import-help-as = Convierte cada capítulo del PGN en un problema para resolver (problemas), una partida para recorrer (partidas) o para adivinar (adivinar), o líneas para memorizar (repertorio)
import-value-title = TÍTULO
import-value-theme = TEMA
import-value-rating = DESDE-HASTA
import-value-as = TIPO
import-bad-range = `{ $typed }` no es un intervalo de puntuación. Escribe primero el valor menor, como en `800-1200`, o deja un extremo abierto, como en `800-`.
import-working = Importando
import-next = Pruébala con `chess-tutor learn`, o imprímela con `chess-tutor worksheet`, seguido del nombre del archivo.

## El informe final

import-place = { $path }, línea { $line }
import-place-named = { $place } ({ $name })
import-skipped = Se omite { $place }: { $why }
import-remark = Aviso sobre { $place }: { $remark }
import-more = { $count ->
        [one] Hay un mensaje más de este tipo, que no se muestra
       *[other] Hay { $count } mensajes más de este tipo, que no se muestran
    }.
import-total = { $imported ->
        [one] Importado
       *[other] Importados
    } { $imported } de { $all }, en { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    }{ $skipped ->
        [0] {""}
        [one] ; 1 omitido
       *[other] ; { $skipped } omitidos
    }.
import-nothing = No se ha importado nada ni se ha guardado ninguna lección.
import-asks-nothing = La lección solo muestra, y no pregunta nada. Una partida pide las jugadas marcadas con `!`. Con --as adivinar pide todas las de un bando y acepta cualquiera igual de buena; con --as problemas o --as repertorio quiere las del propio archivo.
import-full = La importación se detuvo aquí, porque un archivo de lección ocupa como mucho { $limit } MiB. Elige menos con --count, --theme o --rating.

## Archivos enteros

import-unread = No se leyó { $path }, porque la lección ya estaba completa.
import-unfiltered = { $path } no tiene temas ni puntuaciones, así que --theme y --rating no le afectan.
import-empty = { $path } no tiene ninguna partida, posición ni problema. Expórtalo o descárgalo de nuevo.
import-is-lesson = { $path } ya es una lección. Ábrelo con `check` o `learn`.
import-unknown-format = { $path } no es PGN, EPD ni una tabla de problemas de Lichess. Expórtalo como PGN desde tu programa de ajedrez.
import-no-columns = { $path } no es una tabla de problemas de Lichess. Su primera fila debe nombrar las columnas FEN y Moves.
import-bad-archive = { $path } está dañado o incompleto, y no se pudo descomprimir hasta el final. Descárgalo de nuevo.
import-no-theme = Ningún problema de { $path } tiene el tema `{ $theme }`.
import-theme-near = ¿Querías decir `{ $theme }`?
import-themes = Sus temas son { $themes }.
import-passed-over = { $path }: { $count ->
        [one] 1 problema tiene
       *[other] { $count } problemas tienen
    } otro tema u otra puntuación.

## Por qué se omite algo

import-bad-move = En la jugada { $number }, { $side } no pueden jugar `{ $typed }`.
import-move-ambiguous = Escribe { $moves } en su lugar.
import-move-promotion = Añade la pieza en que se convierte el peón, como en `e8=D`.
import-move-unreadable = Eso no es una jugada. Corrígelo o, si es un comentario, ponlo entre llaves.
import-king-left-in-check = Un rey está en jaque, pero le toca al otro bando. Revisa la posición y a quién le toca.
import-bad-tag = Una etiqueta se escribe así: `[Event "Mi lección"]`.
import-open-comment = Un comentario se abre con `{"{"}` y nunca se cierra. Añade `{"}"}` donde termina.
import-open-variation = Una variante se abre con `(` y nunca se cierra. Añade `)` donde termina.
import-stray-bracket = Un paréntesis, un corchete o una llave no tiene pareja. Quita el signo o añade el otro.
import-too-deep = Sus variantes superan el límite de { $limit } niveles. Quita las más internas.
import-too-long = Tiene más de { $limit } jugadas, comentarios y signos. Divídela en varias partidas.
import-variant = Es una partida de { $variant }, que no sigue las reglas del ajedrez.
import-empty-chapter = No tiene jugadas, posición ni comentario.
import-cut-row = A esta fila le faltan columnas, como si estuviera cortada. Complétala o quítala.
import-bad-rating = No tiene puntuación que comparar con --rating. Escribe una en la columna Rating.
import-odd-moves = Moves debe empezar con la jugada del rival y terminar con la de quien resuelve, así que falta una.
import-mate-none = No hay mate forzado en { $moves }. Revisa la posición y a quién le toca.
import-mate-undecided = El mate en { $moves } es demasiado profundo para demostrarlo; ningún mate puede pasar de { $limit } jugadas, y algunos más cortos tardan demasiado.

## Avisos sobre lo importado

import-mate-as-line = En vez del mate, el paso pide las jugadas que da el archivo.
import-mate-shorter = El archivo da mate en { $stated }, pero { $key } da mate en { $moves }, y eso es lo que pide el paso.
import-no-answer = No trae respuesta, así que la posición solo se muestra. Para preguntar algo, añade una jugada, como en `bm Nf3;`, o la longitud del mate, como en `dm 2;`.
import-dropped-right = Su FEN permite enrocar, pero el rey no está en { $king } o la torre no está en { $rook }. Se ha quitado ese enroque.
import-side-line-cut = Una variante se corta en la línea { $line }. Si el resto tiene palabras, queda como texto.
import-taken-for-wrong = Se da por malo, aunque no lleva `?`: { $moves }. Si una jugada también es buena, márcala con `!` e importa de nuevo.
import-left-open = Ni acierto ni error, y el comentario se muestra al final: { $moves }. Para decidir una jugada, márcala con `!` o `?` e importa de nuevo.
import-guessed-r = Nada indica si R es la torre, como en inglés, o el rey, como en español y portugués. Se ha leído como { $piece }.

## Palabras que entran en la lección

import-other-defence = ¿Y si { $side } juegan { $played }?
import-instead = Otra línea: { $line }
import-marked-wrong = Aquí, { $played } es un error.

## Elegir y ordenar

import-help-skip = Se salta antes esta cantidad, para seguir donde acabó la última hoja
import-help-shuffle = Los toma en un orden al azar
import-help-seed = Baraja en el orden que siempre da este número
import-help-sort = Pone primero los más fáciles. Con --shuffle, solo entre los que salgan
import-value-sort = ORDEN
import-seed = Para otros problemas del mismo sorteo, añade --seed { $seed } y --skip con la cantidad que ya has usado.
import-passed = --skip se ha saltado { $count }{ $all ->
        [yes] , que es todo lo que hay
       *[no] {""}
    }.
import-unrated = { $count ->
        [one] Uno no tiene puntuación, así que va al final
       *[other] { $count } no tienen puntuación, así que van al final
    }.
import-order-limit = Con --shuffle o --sort, --skip y --count pueden sumar como mucho { $limit }. Elige números menores, u otro --seed.
import-too-many-to-order = Hay más de los que se pueden ordenar de una vez, así que solo han entrado los primeros de ese orden. Elige menos con --count, --theme o --rating.

## De quién es la jugada, y cuál es la tarea

import-help-side = El bando con el que juega el alumno en todos los capítulos del PGN: blancas o negras
import-value-side = BANDO
import-bad-side = `{ $typed }` no es un bando. Escribe `--side blancas` o `--side negras`.
import-side-guessed = El archivo no dice de quién son las jugadas que hay que pedir. He supuesto que el alumno juega con { $side }; --side lo decide.
import-sides-guessed = En total, el bando del alumno se ha supuesto { $count } veces. Cada suposición está en un comentario encima de su paso.
import-example = Se muestra como ejemplo, porque { $rival } parece tan buena como { $main }. Para pedir la jugada, márcala con `!` o usa --as problemas.
import-mostly-shown = Estas partidas casi solo se muestran, porque una partida pide únicamente las jugadas marcadas con `!`. Con --as adivinar, el alumno adivina todas las jugadas de un bando.
import-task-unproved = El tutor no consigue alcanzar el objetivo que declara este capítulo, así que { $moves ->
        [yes] usa las jugadas del capítulo
       *[no] la posición solo se muestra. Añade las jugadas de la solución para convertirla en un ejercicio
    }.
import-word-mate-in = mate en
import-ask-defend = Encuentra la mejor defensa para { $side }.
import-own-line = La línea del autor: { $line }
import-own-moves = Ahora mira cómo lo juega el autor.
import-other-choice = También puedes elegir { $played }.

## Lo que escriben otros programas

import-chess960 = Es una partida de Chess960, en la que las piezas empiezan y enrocan de otra manera. El tutor solo juega al ajedrez normal.
import-wrong-turn = La primera jugada está numerada como una jugada de { $side }, pero en la posición juegan { $other }. Pon `{ $letter }` tras el tablero en el FEN, o corrige el número.
import-slip = { $tag ->
        [yes] La etiqueta de la línea { $line } está incompleta, y se ha leído hasta el final de la línea
       *[no] Se ha pasado por alto un signo de la línea { $line }
    }.
import-unknown-command = Un comentario tiene `{ $name }`, que el tutor no conoce y ha dejado fuera. Si contiene algo para el alumno, escríbelo como comentario.
import-quiz-unanswered = Una pregunta de entrenamiento no tiene una jugada legal como respuesta, así que solo se muestra.
import-moves-left-out = Se usa el objetivo del capítulo, pero sus jugadas y los comentarios sobre ellas quedan fuera.
import-as-puzzles = problemas
import-as-games = partidas
import-as-guess = adivinar
import-as-repertoire = repertorio
import-false-key = La jugada del archivo, { $key }, no fuerza ese mate, así que el paso la dará por mala. Otra jugada sí lo fuerza. Revisa la posición y el comentario de la jugada.
