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
