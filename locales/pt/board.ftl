### Tabuleiros: os estilos, as marcas e o tabuleiro em palavras.

style-auto = automático
style-large = grande
style-compact = compacto, pequeno
style-ascii = ascii, letras
style-words = palavras, falado
theme-wood = madeira, marrom
theme-green = verde
theme-blue = azul
theme-high-contrast = alto-contraste, contraste

describe-empty = O tabuleiro está vazio.
describe-army = { CAP($side-name) }: { $pieces }.
describe-groups = { $first }; { $next }
describe-group = { $squares-count ->
        [1] { $piece-name }
       *[other] { $piece-plural }
    } em { $squares }
