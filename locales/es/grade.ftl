### La orden `grade`.

grade-value-file = ARCHIVO
grade-help-file = Una lección, para que el "step" de una petición pueda ser el id de uno de sus pasos
grade-cannot-read = No se puede leer la entrada estándar ({ $cause }). Envía una petición JSON por línea.
grade-too-long = La petición ocupa más de 1 MiB. Envía una más corta.
grade-not-json = La línea no es JSON válido, en la columna { $column }. Envía un objeto JSON entero por línea.
grade-bad-lang = "{ $key }" debe ser "en", "pt" o "es".
grade-bad-request = Una petición necesita "step", un objeto con las claves de un paso, y "answers", una lista de textos.
grade-no-answers = "answers" está vacío. Da al menos una línea.
grade-after-end = El paso terminó con la respuesta { $count }. Quita las respuestas siguientes.
grade-unknown-step = Ningún paso tiene el id `{ $id }`. Usa `grade ARCHIVO` con la lección que lo contiene, o da las claves del paso.
grade-unknown-key = Una petición no tiene la clave `{ $key }`.
grade-shared-step = Más de una lección tiene un paso con el id `{ $id }`. Pon delante el id de la lección, así: { $example }
grade-other-fen = "fen" no es la posición de este paso. Da la posición en "board" y quita "fen".
grade-not-text = La línea no es texto. Envía JSON en UTF-8 o UTF-16.
