### Guardar un resultado en un archivo.

output-value-file = ARCHIVO
output-help-force = Reemplaza el archivo si ya existe
output-exists = { $path } ya existe y se ha dejado como estaba. Elige otro nombre o añade --force para reemplazarlo.
output-onto-input = { $path } es uno de los archivos que hay que leer, así que no se puede reemplazar. Elige otro nombre.
output-written = Archivo guardado: { $path }.
