### O que se diz a quem escreve um passo, sobre as suas chaves e a sua prova.

key-wants = `{ $key }` deve ser { $wanted }.
key-missing = Este passo precisa da chave `{ $key }`. Acrescente-a, com { $wanted }.
key-out-of-range = `{ $key }` deve ser um número de { $least } a { $most }.
key-unknown = Um passo do tipo `{ $kind }` não aceita a chave `{ $key }`.
key-unknown-word = `{ $key }` não pode ser `{ $word }`.
key-use-one-of = Use uma destas opções: { $words }.
wanted-text = um texto entre aspas
wanted-translations = um texto entre aspas, ou uma tabela com um texto para cada idioma, chamado pt, en ou es
wanted-number = um número inteiro
wanted-flag = true ou false
wanted-square = uma casa de a1 a h8, como "e4"
wanted-squares = casas de a1 a h8, como "e4 d5"
wanted-arrows = uma lista de pares de casas, como "e2e4 g1f3"
wanted-side = "brancas" ou "pretas"
wanted-piece = "rei", "dama", "torre", "bispo", "cavalo" ou "peão"
wanted-feedback = uma tabela de respostas erradas com os seus comentários, como feedback.Dg6 = "Afogou!"
setting-bad-castling = `castling` deve ter algumas das letras KQkq, como em um FEN, ou "-" para nenhum roque.
setting-dropped-right = Um direito de roque precisa de um rei em { $king } e de uma torre em { $rook }, então foi descartado. Tire a sua letra, ou ponha as peças lá.
setting-wrong-king-in-check = O rei errado está em xeque, pois é a vez { $side-of }. Escreva turn = "{ $other }", ou mude o tabuleiro.
setting-empty-square = Não há peça em { $square }. Ponha em `{ $key }` uma casa que tenha peça, ou coloque uma ali em `board`.
setting-bad-move = { CAP($side) } não podem jogar `{ $typed }` aqui.
setting-no-previous = "previous" usa o tabuleiro do passo anterior, e não há nenhum. Escreva o tabuleiro aqui.
needs-king = Esta pergunta precisa de um rei { $side-masculine }. Ponha um no tabuleiro.
proof-undecided = O programa não conseguiu provar isto dentro do limite de busca. Simplifique a posição. `check --nodes N` busca mais, mas uma lição só abre dentro do limite normal.
expect-disputed = O programa não considera `{ $typed }` uma resposta certa.
expect-partial = É só uma parte da resposta.
expect-too-long = O passo termina antes de `{ $typed }`.
expect-repair = Corrija `expect` ou o tabuleiro.
feedback-on-right = `{ $typed }` é, na verdade, uma resposta certa, então este comentário nunca apareceria. Tire-o, ou mude o tabuleiro.
feedback-unreadable = Este comentário nunca apareceria, pois `{ $typed }` não é uma resposta a esta pergunta. Escreva-a como um aluno escreveria.
explain-nothing = Esta explicação não tem nada para mostrar. Dê a ela um `text` ou um `board`.
attacks-other-side = `square` indica { $piece-full }, que não é deste `side`. Deixe só uma das duas chaves.
attacks-no-army = { CAP($side) } não têm peças neste tabuleiro. Acrescente alguma, ou mude `side`.
legal-unreadable = `{ $typed }` não é um lance claro.
task-target-unused = Nenhum destes objetivos tem `target`. Tire-o, ou use o objetivo attack, protect ou capture.
task-unmet = { CAP($side) } não têm como { $goal }. Mude o objetivo, o tabuleiro ou `turn`.
task-trivial = Toda resposta possível serve para { $goal }, então ninguém pode errar. Acrescente uma peça que dê outra opção, ou use goal = "move".
place-second-king = { CAP($side) } já têm rei. Tire-o do tabuleiro, ou escolha outra peça.
mate-shorter = Há um mate mais curto que em { $stated }: { $key } dá mate em { $moves }. Escreva in = { $moves }, ou mude o tabuleiro.
mate-not-unique = Mais de um primeiro lance dá mate: { $keys }. Tire `unique`, ou mude o tabuleiro.
mate-none = { CAP($side) } não têm mate em { $moves }.
mate-longer = O mais curto é um mate em { $moves }, começando com { $key }. Escreva in = { $moves }, ou mude o tabuleiro.
mate-check-board = Confira o tabuleiro e de quem é a vez.
choice-answer-is-place = `answer` deve ser a posição da opção certa, de 1 a { $count }. Para a primeira, escreva `answer = 1`.
choice-answer-in-doubt = `answer` conta as opções, então a certa agora é "{ $option }". Se você queria "{ $number }", escreva `answer = { $other }`; se não, acrescente expect = "{ $option }".
choice-option-count = `options` deve ser uma lista de 2 a 26 textos.
choice-repeated = A opção "{ $option }" aparece duas vezes. Tire uma.
choice-no-question = Esta escolha não pergunta nada. Dê a ela uma `question`.
key-empty = `{ $key }` está em branco. Escreva algo entre as aspas ou apague a linha.
key-of-no-kind = Nenhum passo aceita a chave `{ $key }`.
key-of-other-kinds = Ela só serve onde `kind` é { $kinds }. Apague-a ou mude `kind`.
word-key-names = tipo: kind, título: title, nome: title, idioma: language, língua: language, formato: format, parte: part, tabuleiro: board, posição: board, vez: turn, roque: castling, texto: text, pergunta: question, dica: hint, dicas: hint, depois: after, marcas: marks, setas: arrows, resposta: answer, resposta: expect, solução: expect, casa: square, lado: side, cor: side, peça: piece, objetivo: goal, alvo: target, lance: move, lances: moves, lances: played, em: in, estrelas: stars, opções: options, tamanho: size, explicação: after, explicação: text, comentário: feedback, lances feitos: played
setting-bad-move-repair = Corrija o lance, o tabuleiro ou `turn`.
key-too-long = `{ $key }` passa do limite de { $limit } KiB. Encurte o valor ou divida-o em vários passos.
key-missing-example = Este passo precisa da chave `{ $key }`. Acrescente uma linha como: { $key } = { $value }
expect-answer = Uma resposta certa é: { $answer }.
expect-without-question = Uma explicação não pergunta nada, então não tem resposta. Apague `expect` ou mude `kind`.
key-in-english = As chaves se escrevem em inglês. Escreva: { $key } = …
key-write = Escreva: { $key } = "{ $word }"
key-glossary = Todas são explicadas no fim da lição que este comando cria: chess-tutor new ARQUIVO
word-keyword-names = explicar: explain, explicação: explain, texto: explain, casa: name-square, nome da casa: name-square, cor: square-color, cor da casa: square-color, geometria: geometry, montar: setup, ataques: attacks, ataque: attacks, lances: moves, movimentos: moves, capturas: captures, atacantes: attackers, penduradas: hanging, indefesas: hanging, cravadas: pinned, xeque: is-check, é xeque: is-check, situação: status, legal: is-legal, é legal: is-legal, roque: can-castle, pode rocar: can-castle, resultado: result, jogar: play, lance: play, jogada: play, todos os lances: all-moves, colocar: place, xeque mate: mate, linha: line, variante: line, rota: route, caminho: route, estrelas: route, damas: queens, passeio: tour, escolha: choice, múltipla escolha: choice, pergunta: choice, final: endgame, lance: move, mover: move, xeque: check, dar xeque: check, captura: capture, capturar: capture, afogamento: stalemate, afogar: stalemate, roque pequeno: castle-short, roque curto: castle-short, roque grande: castle-long, roque longo: castle-long, roque: castle, rocar: castle, promover: promote, promoção: promote, coroar: promote, bloquear: block, capturar tudo: capture-all, seguro: safe, atacar: attack, proteger: protect, defender: protect, ganhar material: win-material, melhor captura: best-capture, evitar mate: stop-mate, evitar o mate: stop-mate, dar mate: mate, dar xeque mate: mate, afogar o rei: stalemate, capturar en passant: en-passant, captura en passant: en-passant, promover um peão: promote, bloquear um xeque: block, capturar a peça que dá xeque: capture-checker, fazer a melhor captura: best-capture, dar um garfo: fork, cravar uma peça: pin, dar xeque duplo: double-check, garfo: fork, ataque duplo: fork, cravada: pin, cravar: pin, espeto: skewer, ataque descoberto: discovered-attack, xeque duplo: double-check, empate: draw, linha: rank, fileira: rank, coluna: file, diagonais: diagonals, contar: count, inicial: start, início: start, posição inicial: start, vazio: empty, anterior: previous
