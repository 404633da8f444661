### Tableros: los estilos, las marcas y el tablero en palabras.

style-auto = automático
style-large = grande
style-compact = compacto, pequeño
style-ascii = ascii, letras
style-words = palabras, hablado
theme-wood = madera, marrón
theme-green = verde
theme-blue = azul
theme-high-contrast = alto-contraste, contraste

describe-empty = El tablero está vacío.
describe-army = { CAP($side-name) }: { $pieces }.
describe-groups = { $first }; { $next }
describe-group = { $squares-count ->
        [1] { $piece-name }
       *[other] { $piece-plural }
    } en { $squares }
