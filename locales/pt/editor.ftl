# O editor de lições.

editor-new-title = Nova lição
editor-unknown-kind = Escolha o que perguntar
editor-proved = Provado.
editor-played-through = Jogado até o fim, mas não provado.
editor-unplayable = Nenhum lance pode ser jogado aqui, porque o lado que não tem a vez está em xeque. Mude de quem é a vez.
editor-only-text = Este arquivo só pode ser editado como texto, até ser um TOML válido com um cabeçalho para cada passo.
editor-sound = A lição está pronta: { $steps ->
        [one] o seu único passo passa
       *[other] os { $steps } passos passam
    } na verificação.
editor-in-step = Passo { $number }:
editor-worksheet-saved = A folha está nos seus downloads. Abra-a e imprima.
editor-import-too-large = A lição passaria de { $limit } MiB, então nada foi acrescentado. Importe menos.
editor-kind = { $name ->
        [explain] Uma explicação
        [name-square] Dizer o nome da casa
        [square-color] A cor de uma casa
        [geometry] Uma linha, coluna ou diagonal
        [setup] Onde as peças começam
        [attacks] Casas atacadas
        [moves] Aonde uma peça pode ir
        [captures] O que uma peça pode capturar
        [attackers] Quem ataca uma casa
        [hanging] Peças penduradas
        [pinned] Peças cravadas
        [is-check] É xeque?
        [status] Xeque, mate ou afogamento?
        [is-legal] Este lance é permitido?
        [can-castle] Pode rocar?
        [result] Como a partida termina?
        [play] Um lance com um objetivo
        [all-moves] Todos os lances com um objetivo
        [place] Colocar uma peça
        [mate] Xeque-mate
        [line] Uma variante minha
        [good-move] Qualquer lance bom
        [route] Uma rota até as estrelas
        [queens] Damas que não se atacam
        [tour] O passeio do cavalo
        [choice] Múltipla escolha
        [endgame] Um final básico
        [game] Jogar até o fim
       *[other] { $name }
    }
editor-key = { $name ->
        [kind] O que perguntar
        [board] Tabuleiro
        [turn] Jogam
        [square] Casa
        [along] Ao longo da
        [ask] Pedir
        [piece] Peça
        [side] Lado
        [placed] Peças já colocadas
        [move] Lance
        [goal] Objetivo
        [to] Para a casa
        [promote-to] Promovendo a
        [target] A peça a atacar ou proteger
        [in] Número de lances
        [unique] Só um primeiro lance funciona
        [every-defense] Contra cada defesa, uma por vez
        [moves] Os lances dos dois lados
        [also] Outros bons primeiros lances
        [exact] Para aprender de cor
        [guess] Vale qualquer lance tão bom
        [stars] Estrelas
        [safe] Evitar as casas atacadas
        [count] Quantas damas
        [size] Tamanho do tabuleiro
        [options] Opções
        [answer] Número da opção certa
        [level] Nível do tutor, de 1 a 5
        [demo] Lances a demonstrar
        [text] As suas palavras
        [question] A sua própria pergunta
        [hint] Dicas
        [feedback] Respostas a erros que você prevê
        [after] Palavras para depois
        [expect] A resposta que você tem em mente
        [played] Lances jogados antes
        [marks] Casas marcadas
        [arrows] Setas
        [view] Visto do lado das
        [castling] Roques ainda permitidos, como num FEN
        [again] Em palavras mais simples
       *[other] { $name }
    }
editor-word = { $name ->
        [white] Brancas
        [black] Pretas
        [rank] Linha
        [file] Coluna
        [diagonals] Diagonal
        [count] Só a quantidade
        [win] Vencer
        [draw] Empatar
        [capture-all] Capturar tudo
        [move] Qualquer lance permitido
        [check] Dar xeque
        [capture] Capturar
        [mate] Dar xeque-mate
        [stalemate] Afogar o rei
        [castle] Rocar
        [castle-short] Fazer o roque pequeno
        [castle-long] Fazer o roque grande
        [en-passant] Capturar en passant
        [promote] Promover
        [block] Bloquear o xeque
        [capture-checker] Capturar a peça que dá xeque
        [safe] Não deixar nada pendurado
        [attack] Atacar uma peça
        [protect] Proteger uma peça
        [win-material] Ganhar material
        [best-capture] Fazer a melhor captura
        [stop-mate] Evitar um mate
        [fork] Dar um garfo
        [pin] Cravar
        [skewer] Dar um espeto
        [discovered-attack] Ataque descoberto
        [double-check] Xeque duplo
        [pin-and-win] Ganhar uma peça cravada
        [remove-defender] Eliminar o defensor
        [trap] Prender uma peça
       *[other] { $name }
    }
editor-dropped = Parte do que você escreveu não cabe nesta pergunta, e foi tirada. Desfazer traz de volta.
