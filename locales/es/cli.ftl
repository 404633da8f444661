### La línea de comandos: la ayuda y los errores de uso.

cli-about-learn = Abre una lección del curso, o un archivo o una carpeta del profesor
cli-about-lessons = Muestra el curso, con tu progreso
cli-about-drill = Practica con preguntas que nunca se acaban
cli-about-review = Repasa lo que toca hoy, empezando por los puntos débiles
cli-about-play = Juega una partida entera, con un entrenador al lado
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
cli-about-completions = Genera el script para que la shell complete con Tab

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
help-lang = El idioma
help-lang-value = IDIOMA
help-learner = De quién es el progreso, si varias personas usan el equipo
help-learner-value = NOMBRE
help-board = Cómo se muestra el tablero; words es para lectores de pantalla
help-board-value = ESTILO
help-theme = Los colores del tablero
help-theme-value = TEMA
help-color = Cuándo usar colores
help-color-value = CUÁNDO
help-example-start = Empezar o continuar
help-example-lang = Aprender en portugués
help-example-words = Aprender con un lector de pantalla
help-example-learn = Abrir la lección de la torre
help-example-new = Escribir tu propia lección
help-example-help = Leer la ayuda de un comando

## Los errores de uso.

usage-brief = { $fault }
    Añade `--help` para ver qué se puede escribir.
usage-full = { $fault }
    Uso: { $usage }
    Para saber más, escribe `{ $command } --help`.
usage-meant = ¿Querías decir `{ $meant }`?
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
