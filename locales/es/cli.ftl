### La línea de comandos: la ayuda y los errores de uso.

cli-about-learn = Abre una lección del curso, o un archivo o una carpeta del profesor
cli-about-lessons = Muestra el curso, con tu progreso
cli-about-drill = Practica con preguntas que nunca se acaban
cli-about-review = Repasa lo que toca hoy, empezando por los puntos débiles
cli-about-play = Juega una partida entera, con un entrenador al lado
cli-about-analyse = Busca los errores de una partida tuya, para que lo intentes de nuevo
cli-about-board = Abre un tablero libre, para mover piezas y hacer preguntas
cli-about-progress = Muestra, exporta o importa tu progreso
cli-about-new = Crea una lección comentada, que sirve de modelo
cli-about-check = Comprueba que las lecciones tienen solución
cli-about-import = Crea una lección a partir de archivos PGN, EPD o de Lichess
cli-about-worksheet = Crea una ficha para imprimir, con las soluciones
cli-about-report = Hace el informe de una clase, con el progreso que entregaron los alumnos
cli-about-solve = Encuentra todas las primeras jugadas de un mate en N
cli-about-grade = Corrige respuestas para otro programa, en JSON Lines
cli-about-perft = Cuenta las secuencias de jugadas legales de una posición
cli-about-completions = Genera el script para completar comandos con Tab

cli-cannot-write = No se pudo escribir la salida: { $cause }.

## La ayuda.

help-about = Aprende ajedrez desde cero. Sin ningún comando, sigue donde lo dejaste.
help-usage = Uso
help-commands = Comandos
help-command-value = COMANDO
help-arguments = Argumentos
help-options = Opciones
help-everywhere = Opciones generales
help-examples = Ejemplos
help-default = por defecto: { $value }
help-help = Muestra esta ayuda
help-version = Muestra la versión
help-lang = El idioma; la elección se recuerda
help-lang-value = IDIOMA
help-learner = De quién es el progreso, si varias personas usan el equipo
help-learner-value = NOMBRE
help-board = Cómo se muestra el tablero, con palabras para lectores de pantalla; la elección se recuerda
help-board-value = ESTILO
help-palette = Los colores del tablero; la elección se recuerda
help-palette-value = COLORES
help-color = Cuándo usar colores: solo en la terminal, siempre o nunca
help-color-value = CUÁNDO
help-shell = El intérprete de comandos que usas
help-shell-value = INTÉRPRETE
help-first-steps =
    | Empezar o continuar
    --lang pt | Aprender en portugués
    --board palabras | Aprender con un lector de pantalla
    learn torre | Abrir la lección de la torre
    new deberes.toml | Escribir tu propia lección
    check --help | Leer la ayuda de un comando
# Cada uno aparece en la ayuda del comando con que empieza.
help-example-lines =
    learn 1.3
    today --learner ana
    learn torre
    learn deberes.toml
    serve
    serve --port 0 --no-open
    lessons --all
    lessons --learner ana
    drill --count 10
    drill ataques --seconds 60
    review --learner ana
    play --level 2 --side negras
    analyse partida.pgn --side negras
    board "blancas: Re1 Te4; negras: Re8"
    progress --json
    new deberes.toml
    check deberes.toml
    check --show deberes.toml
    check --watch deberes.toml
    import estudio.pgn -o deberes.toml
    worksheet deberes.toml -o deberes.html
    report ana.json bruno.json --html clase.html
    solve --mate 2 "7k/8/5K2/8/8/8/8/R7 w"
    grade < peticiones.jsonl
    perft "4k3/8/8/8/8/8/8/4K2R w K" 4
    completions bash > ~/.local/share/bash-completion/completions/chess-tutor
    completions fish > ~/.config/fish/completions/chess-tutor.fish

## Los errores de uso.

usage-brief = { $fault }
    Añade `--help` para ver qué se puede escribir.
usage-full = { $fault }
    Uso: { $usage }
    Para saber más, escribe `{ $command } --help`.
usage-meant = ¿Quisiste decir `{ $meant }`?
usage-no-command = No existe el comando `{ $name }`.
usage-no-option = Aquí no existe la opción `{ $name }`.
usage-stray = Sobra `{ $value }`. Una posición o un nombre de archivo con espacios debe ir entre comillas.
usage-no-value = Falta el valor de { $arg }.
usage-bad-value = `{ $value }` no sirve para { $arg }.
usage-choose = Elige { $values }.
usage-whole-number = Usa un número entero, como 3.
usage-number = Usa un número, como 2.5.
usage-between = Usa un número de { $least } a { $most }.
usage-at-least = Usa un número a partir de { $least }.
usage-repeated = { $arg } solo puede aparecer una vez.
usage-conflict = No se puede usar { $arg } junto con { $other }. Quita uno de los dos.
usage-missing = Este comando necesita { $args }.
usage-not-text = Uno de los argumentos no es un texto válido. Escríbelo de nuevo.
usage-incomplete = A este comando le falta algo.
usage-word-new = nuevo, nueva, crear
usage-word-check = comprobar, verificar, revisar
usage-word-import = importar
usage-word-worksheet = ficha, hoja, imprimir
usage-word-report = informe, reporte
usage-word-solve = resolver

## Los errores del sistema operativo, cada uno una oración.

system-bad-name = el nombre es demasiado largo, o no está permitido
system-full = no queda espacio
system-forbidden = falta permiso
system-folder = es una carpeta
system-file-in-the-way = hay un archivo donde debería haber una carpeta
system-missing = no existe
system-damaged = los datos están dañados o incompletos
system-busy = el equipo está demasiado ocupado
system-other = la operación ha fallado
system-code = (código { $code })
