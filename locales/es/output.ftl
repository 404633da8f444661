### Guardar un resultado en un archivo.

output-value-file = ARCHIVO
output-help-force = Reemplaza el archivo si ya existe
output-exists = { $path } ya existe y se ha dejado como estaba. Elige otro nombre o añade --force para reemplazarlo.
output-onto-input = { $path } es uno de los archivos que hay que leer, así que no se puede reemplazar. Elige otro nombre.
output-not-document = { $path } no se podría abrir, porque chess-tutor no escribe ese tipo de archivo. Termina el nombre de una página en .html (el navegador la imprime en PDF), el de una hoja de cálculo en .csv, el de una lección en .toml y el de una entrega en .json.
output-written = Se ha guardado { $path }.
