### Files that cannot be read or written.

file-missing = No existe el archivo o la carpeta { $path }. Revisa el nombre y la carpeta en la que estás.
file-missing-near = No existe el archivo o la carpeta { $path }. ¿Quisiste decir { $meant }?
file-is-folder = { $path } es una carpeta. Indica un archivo dentro de ella.
file-no-lessons = La carpeta { $path } no tiene lecciones. El nombre del archivo de una lección termina en .toml.
file-not-readable = No tienes permiso para leer { $path }. Cambia sus permisos o pide una copia a su dueño.
file-read-failed = No se pudo leer { $path }. El sistema indica: { $why }
file-too-large = { $path } supera el límite de { $limit } MiB. Divídelo en archivos más pequeños.
file-undecodable = No se puede leer { $path }. { $why }
file-is-binary = No es un archivo de texto, o está dañado. Comprueba que es el archivo correcto y guárdalo como texto sin formato (UTF-8).
file-is-document = Es un documento con formato o un archivo comprimido, no texto sin formato. Ábrelo y usa Guardar como para crear un archivo de texto sin formato.
file-exists = { $path } ya existe y no se ha modificado. Elige otro nombre.
file-no-folder = No se puede escribir { $path }, porque su carpeta no existe. Crea primero la carpeta.
file-not-writable = No tienes permiso para escribir { $path }. Elige otra carpeta.
file-disk-full = No se puede escribir { $path }, porque el disco está lleno. Libera espacio y vuelve a intentarlo.
file-write-failed = No se pudo escribir { $path }. El sistema indica: { $why }
file-more-problems = Este archivo tiene más problemas. Solo se muestran { $most } errores y { $most } avisos cada vez: corrige esos y vuelve a comprobarlo.
file-name-has-space = Un nombre con espacios va entre comillas: "{ $path }"
file-none-here = Aquí no se pueden abrir ni guardar archivos.
file-in-use = { $path } está abierto en otro programa. Ciérralo allí y vuelve a intentarlo.
