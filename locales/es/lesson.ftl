### What is wrong with a lesson file as a whole. An example to copy ends its message, with no full stop after it.

lesson-empty = Este archivo aún no contiene una lección. Para tener un modelo, ejecuta: chess-tutor new ARCHIVO
lesson-not-a-lesson = Este archivo no es una lección: no tiene título ni [[step]]. Para tener un modelo, ejecuta: chess-tutor new ARCHIVO
lesson-needs-import = Este archivo contiene partidas o posiciones, no una lección. Para convertirlo en lección, ejecuta: chess-tutor import ARCHIVO -o clase.toml
lesson-newer-format = Esta lección está en el formato { $format }, más nuevo que el de este chess-tutor (formato { $known }). Actualiza chess-tutor para abrirla.
lesson-no-title = La lección no tiene título. Añade al principio del archivo una línea como: title = "Las torres"
lesson-unknown-language = `{ $language }` no es un idioma del tutor. Escribe "es" para español, "pt" para portugués o "en" para inglés.
lesson-no-steps = La lección no tiene pasos. Empieza cada uno con una línea que diga: [[step]]
lesson-step-without-heading = Estas claves son de un paso, pero no ha empezado ninguno. Encima de la primera, pon una línea que diga: [[step]]
lesson-step-not-table = Esto no es un paso. Las claves de un paso van debajo de una línea que dice: [[step]]
lesson-step-misspelt = `{ $key }` no empieza un paso. Escribe: [[step]]
lesson-key-below-step = `{ $key }` es una clave de toda la lección, pero aquí pasa a ser del paso de arriba. Llévala al principio del archivo, antes del primer [[step]].
lesson-title-in-step = Solo la lección tiene `title`, antes del primer [[step]]. Para presentar un paso, usa `text`.
lesson-duplicate-id = El paso { $number } ya tiene el id `{ $id }`. El progreso se guarda por id: da uno distinto a cada paso o borra esta línea.
lesson-untranslated = Este texto no está en { $languages }, y esos alumnos lo leerán en otro idioma. Añade la traducción, así: { "{" } …, { $code } = "…" { "}" }
lesson-language-name = { $code ->
        [pt] portugués
        [es] español
       *[en] inglés
    }
lesson-unknown-key = Una lección no admite la clave `{ $key }`.
lesson-bad-format = Ese formato no existe. Borra esta línea o escribe: format = { $known }
lesson-needs-language = La lección usa `{ $word }`, pero no dice en qué idioma está escrita. Eso importa: R es el rey en español y portugués, pero la torre en inglés. Al principio del archivo, añade: { $line }
