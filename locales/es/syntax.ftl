### Slips in the TOML of a lesson file. An example to copy ends its message, with no full stop after it.

## Quotation marks

syntax-curly-quotes = Estas comillas son tipográficas, como las de un procesador de textos. Cámbialas por comillas rectas (") y desactiva las comillas inteligentes en tu editor.
syntax-mixed-quotes = Este texto se abre con un tipo de comillas y se cierra con otro. Usa " en los dos extremos.
syntax-no-quotes = Las palabras van entre comillas. Escribe: "{ $words }"
syntax-bare-truth = `{ $word }` no vale así. Como palabra, va entre comillas: "{ $word }". Para activar o desactivar algo, escribe: { $key } = { $yes ->
        [yes] true
       *[no] false
    }
syntax-no-opening-quote = Faltan las comillas que abren este texto. Pon " delante.
syntax-no-closing-quote = Faltan las comillas que cierran este texto. Ponlas al final.
syntax-no-closing-triple = El texto que empieza aquí nunca se cierra. Pon { $quotes } al final.
syntax-line-break = Este texto está partido en varias líneas. Déjalo en una sola, o pon tres comillas (""") en cada extremo.
syntax-inner-quotes = Las comillas dentro de este texto lo cierran antes de tiempo. Dentro de un texto, escribe ' o \" en su lugar.
syntax-apostrophe = Un apóstrofo dentro de este texto lo cierra antes de tiempo. Usa comillas dobles (") en los dos extremos del texto.
syntax-backslash = Dentro de un texto, la barra invertida inicia un código especial. Para la propia barra, escribe dos: \\
syntax-control-character = Aquí hay un carácter de control invisible. Bórralo o vuelve a escribir la línea.

## Keys and values

syntax-colon = Tras la clave va un signo igual, no dos puntos. Escribe: { $key } = …
syntax-no-equals = Falta el signo igual. Escribe: { $key } = …
syntax-doubled-equals = Basta con un signo igual. Borra los demás.
syntax-no-value = `{ $key }` no tiene valor. Escribe uno tras el signo igual o borra la clave.
syntax-value-below = El valor empieza en la misma línea que su clave. Sube este justo detrás del signo igual.
syntax-odd-key = Una clave con espacios, tildes o signos va entre comillas. Escribe: "{ $key }"
syntax-repeated-key = `{ $key }` aparece dos veces. Deja solo una, o añade la línea [[step]] si más arriba empieza otro paso.
syntax-repeated-kind = Este paso ya tiene un `kind`. Para empezar otro paso, pon encima de esta una línea con: [[step]]
syntax-two-keys = Cada clave necesita su propia línea. Empieza aquí una línea nueva.
syntax-after-value = Nada puede seguir al valor en su línea. Borra esto, ponlo dentro de las comillas o escribe # delante para que sea un comentario.
syntax-fence = Esta línea solo enmarcaba la lección en la página de la que se copió. Bórrala.
syntax-stray-line = Esta línea no es una clave con un valor, como kind = "mate". Si es una nota tuya, empiézala con #

## Brackets

syntax-single-brackets = Un paso empieza con corchetes dobles. Escribe: [[step]]
syntax-header = No se puede leer este encabezado. Cada paso empieza con una línea que dice exactamente: [[step]]
syntax-after-header = Un encabezado como [[step]] va solo en su línea. Pasa esto a la línea siguiente o escribe # delante para que sea un comentario.
syntax-no-brackets = Varios valores van entre corchetes. Escribe: { $key } = ["…", "…"]
syntax-unclosed = Aquí queda un corchete o una llave sin cerrar. Cierra con: { $sign }
syntax-no-comma = Falta una coma antes de esto. Pon una entre cada valor y el siguiente.
syntax-extra-comma = No hay ningún valor antes de esta coma. Bórrala.
syntax-member = Esto no encaja aquí dentro. Una lista se escribe ["a", "b"], y una tabla { "{" } es = "a", en = "b" { "}" }

## When nothing more exact can be said

syntax-unreadable = No se puede leer esto. Busca un signo que sobre o que falte, o una clave repetida. Una línea tiene esta forma: kind = "mate"
syntax-gave-up = Hay tantos errores más arriba que la lectura se detuvo aquí. Comprueba que el archivo es una lección, corrígelos y vuelve a revisarlo.
