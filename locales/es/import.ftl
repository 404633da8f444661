### El comando `import`.

import-help-files = Partidas en PGN o estudios de Lichess, posiciones en EPD o el CSV de problemas de Lichess, normal o .zst
import-help-output = Guarda la lección en este archivo, en vez de mostrarla en la salida estándar
import-help-title = El título de la lección. Por defecto, el nombre del estudio o del archivo
import-help-count = Se detiene tras este número de problemas, partidas o posiciones
import-help-theme = Solo los problemas de Lichess con alguno de estos temas, como fork,mateIn2
import-help-rating = Solo los problemas de Lichess con una puntuación en este intervalo, como 800-1200
import-help-as = Convierte cada capítulo del PGN en un problema para resolver o en una partida para recorrer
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
import-asks-nothing = La lección solo muestra, y no pregunta nada. Una partida pide las jugadas marcadas con `!`; con --as puzzles pide todas las de un bando.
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
import-bad-tag = Esta línea no es una etiqueta de PGN. Escríbela así: `[Event "Mi lección"]`.
import-open-comment = Un comentario se abre con `{"{"}` y nunca se cierra. Añade `{"}"}` donde termina.
import-open-variation = Una variante se abre con `(` y nunca se cierra. Añade `)` donde termina.
import-stray-bracket = Aquí se cierra un paréntesis o una llave que nadie abrió. Quita el signo o añade el de apertura.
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
import-side-line-cut = Una variante se corta en la línea { $line }, y el resto queda como texto.
import-taken-for-wrong = Se da por malo, aunque no lleva `?`: { $moves }. Si una jugada también es buena, márcala con `!` e importa de nuevo.
import-left-open = Ni acierto ni error, y el comentario se muestra al final: { $moves }. Para decidir una jugada, márcala con `!` o `?` e importa de nuevo.
import-guessed-r = Nada indica si R es la torre, como en inglés, o el rey, como en español y portugués. Se ha leído como { $piece }.

## Palabras que entran en la lección

import-other-defence = ¿Y si { $side } juegan { $played }?
import-instead = Otra línea: { $line }
import-marked-wrong = Aquí, { $played } es un error.
