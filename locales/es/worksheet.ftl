### El comando `worksheet` y las palabras de la ficha.

paper-help-path = Un archivo de lección, una carpeta de lecciones, o el nombre o el número de una lección del curso
paper-help-output = Guarda la página en este archivo, en vez de mostrarla en la salida estándar
paper-help-no-key = Deja fuera las soluciones, para enviar la página a los alumnos
paper-working = Calculando las soluciones
paper-written = Ábrelo en un navegador e imprímelo{ $key ->
        [yes] ; las soluciones empiezan en una página aparte
       *[no] {""}
    }.

paper-name = Nombre
paper-date = Fecha
paper-part = Parte { $part } de { $parts }.
paper-part-later = Termina primero la parte anterior: estos diagramas muestran sus respuestas.
paper-follows = Continuación del ejercicio { $number }.
paper-legend-moves = Escribe en las líneas tus jugadas y las respuestas.
paper-legend-last-move = Las esquinas marcadas indican la última jugada.
paper-ending-mate = Juega con { $side } y da jaque mate.
paper-ending-promote = Juega con { $side } y corona el peón sin perderlo.
paper-how-square = Escribe una casilla.
paper-how-squares = Marca o escribe las casillas, o escribe "ninguna".
paper-how-number = Escribe un número.
paper-how-letter = Escribe la letra.
paper-how-circle = Rodea una respuesta.
paper-how-move = Escribe la jugada o dibuja su flecha.
paper-how-line = Escribe las jugadas de los dos bandos.
paper-how-moves = Escribe cada jugada o dibuja sus flechas.
paper-how-route = Dibuja las jugadas con flechas o escríbelas en orden.
paper-how-queens = Dibuja las damas en el tablero. Si es imposible, dilo.
paper-how-tour = Numera las casillas del tablero en el orden de los saltos.
paper-how-game = Coloca la posición, juégala con un compañero y anota las jugadas.

paper-key = Soluciones: { $title }
paper-also-right = También vale: { $answers }.
paper-also-allowed = Se admite, pero no hace falta: { $squares }.
paper-one-way = Esta es una manera; puede haber otras correctas.
paper-unsolved = El tutor no pudo resolver este a tiempo.
paper-help-per-page = Llena cada página con este número de ejercicios, como un cuaderno de práctica. 6, 9 y 12 van bien para casi todas las clases
paper-legend-cover = Cuando un diagrama diga a quién le toca, tapa el texto de debajo y elige antes una jugada.
