### As perguntas, dicas e explicações de cada tipo.

## explain

explain-done = Vamos em frente.
explain-no-question = Aqui não há nada para responder. Aperte Enter para continuar.

## name-square

name-ask = Qual é o nome da casa marcada?
name-right = { $square }: coluna "{ $file }", linha { $rank }.
name-wrong-rank = Não é { $named }. A letra está certa, mas o número não é { $rank }. Os números vão de 1, do lado das brancas, até 8, do lado das pretas.
name-wrong-file = Não é { $named }. O número está certo, mas a letra não é "{ $file }". As letras vão de "a", à esquerda das brancas, até "h", à direita.
name-wrong-both = Não é { $named }: a letra não é "{ $file }", e o número não é { $rank }. As letras começam em "a", à esquerda das brancas, e os números em 1, do lado delas.
name-nudge = Desça da casa até as letras, na borda. Depois vá da casa para o lado, até os números. A letra vem primeiro.
name-pointer = A letra dela é "{ $file }".

## square-color

color-ask = As cores estão escondidas. A casa { $square } é clara ou escura?
color-of = A casa { $square } é { $color }.
color-rule = O canto a1 é escuro, e a cor muda a cada passo por uma linha ou coluna.
color-pointer = Conte subindo pela coluna a partir dela.
color-pointer-first-rank = Conte pela linha 1: escura, clara, escura, clara.

## geometry

geometry-ask = { $count ->
        [yes] Quantas
       *[no] Que
    } outras casas ficam { $line ->
        [rank] na mesma linha de
        [file] na mesma coluna de
       *[diagonals] nas diagonais que passam por
    } { $square }?
geometry-rule = { $line ->
        [rank] Uma linha vai de um lado ao outro, e as suas casas têm o mesmo número.
        [file] Uma coluna vai de um jogador ao outro, e as suas casas têm a mesma letra.
       *[diagonals] Numa diagonal as casas se tocam pelos cantos, e todas têm a mesma cor.
    }
geometry-itself = é a própria casa da pergunta.
geometry-other-rank = A linha de { $square } fica deitada, e todas as casas dela têm o número { $own }.
geometry-other-file = A coluna de { $square } fica em pé, e todas as casas dela têm a letra "{ $own }".
geometry-other-color = Uma diagonal tem uma cor só, e essa não é a cor de { $square }.
geometry-off-diagonal = Cada passo na diagonal a partir de { $square } muda uma letra e um número.

## setup

setup-ask = Onde { $count ->
        [1] { $piece-full } começa
       *[other] { $piece-o }s { $piece-plural } { $side-of } começam
    } a partida?
setup-ask-count = Quant{ $piece-o }s { $piece-plural } { $side } têm no começo?
setup-other-piece = Ali começa { $piece-a }.
setup-starts-empty = As linhas de 3 a 6 ficam vazias no começo.
setup-nudge = { CAP($piece-a) } começa na linha { $rank }.
setup-rule = { $piece-role ->
        [pawn] Os peões enchem a linha à frente das outras peças.
        [knight] Os cavalos ficam ao lado das torres.
        [bishop] Os bispos ficam ao lado do rei e da dama.
        [rook] As torres ficam nos cantos.
        [queen] A dama fica no meio, na casa da sua cor.
       *[king] O rei fica no meio, na casa que a dama deixa livre.
    }

## attacks e attackers

attacks-ask = { $count ->
        [yes] Quantas
       *[no] Que
    } casas { $piece } ataca?
attacks-ask-army = { $count ->
        [yes] Quantas
       *[no] Que
    } casas as peças { $side-name } atacam, todas juntas?
attacks-allowed-own = a peça não pode ir para a casa de uma companheira, mas a defende.
attacks-allowed-behind-king = o rei não escapa recuando pela própria linha do ataque.
attacks-nobody = Nenhuma peça { $side-feminine } ataca ali.
attacks-nudge-lines = Cada caminho termina na borda, ou na primeira peça que encontra.
attacks-nudge-army = Veja uma peça de cada vez. O peão ataca as suas duas diagonais, mesmo vazias.
attacks-enemies = { CAP($piece) } ataca { $pieces }.
attacks-defends = { CAP($piece) } defende { $pieces }.
attacks-though-pinned = Uma peça que precisa ficar protegendo o seu rei continua atacando.
attackers-ask = { $count ->
        [yes] Quantas
       *[no] Que
    } peças { $side-name } atacam { $square }?
attackers-ask-piece = { $count ->
        [yes] Quantas
       *[no] Que
    } peças { $side-name } { $defend ->
        [yes] defendem
       *[no] atacam
    } { $piece }?
attackers-allowed-en-passant = um peão ali poderia capturar en passant.
attackers-nudge = Olhe a partir de { $square }: pela linha, pela coluna, pelas diagonais e a um salto de cavalo.
attackers-pointer = Procure { $piece-a }.
attackers-named = { CAP($pieces) } { $pieces-count ->
        [1] ataca
       *[other] atacam
    } { $square }.

## moves e captures

moves-ask = Para { $count ->
        [yes] quantas
       *[no] que
    } casas { $piece } pode ir?
mover-allowed-king = o rei ali está atacado, embora um rei nunca seja capturado.
mover-king-barred = O rei precisa evitar { $squares }, onde ficaria atacado.
mover-pinned = { CAP($piece) } precisa continuar protegendo o seu rei { $pinner-of }.
mover-in-check = O rei está em xeque, então só valem os lances que acabam com o xeque.
captures-ask = { $count ->
        [yes] Quantas
       *[no] Que
    } peças { $piece } pode capturar?
captures-empty = Em casa vazia não há o que capturar.
captures-nudge = Que peças adversárias estão nas casas atacadas?
captures-victims = { CAP($piece) } pode capturar { $pieces }.

## is-check e status

check-ask = { CAP($king-full) } está em xeque?
check-nudge = O rei está em xeque quando uma peça adversária ataca a sua casa.
check-pointer = Veja cada peça adversária: ela alcança o rei?
check-verdict = Então ele { $check ->
        [yes] está
       *[no] não está
    } em xeque.
status-ask = { CAP($side) } estão em xeque, em xeque-mate, afogadas, ou nada disso?
status-nudge = Faça duas perguntas: o rei está atacado? Existe algum lance permitido?
status-pointer = { $check ->
        [yes] O rei está atacado. Ele pode fugir, ou alguma peça pode capturar ou bloquear quem ataca?
       *[no] O rei não está atacado. Alguma peça { $side-feminine } pode se mover?
    }
status-half-check = É xeque, sim.
status-ask-way-out = { CAP($side) } têm como sair dele?
status-half-draw = É empate, sim.
status-ask-which-draw = Por qual regra?

## is-legal e can-castle

legal-ask = { CAP($piece) } pode ir para { $to }?
legal-ask-promotion = { CAP($piece) } pode ir para { $to } e virar { $becomes-name }?
legal-ask-castle = { CAP($side) } podem fazer o roque { $short ->
        [yes] pequeno
       *[no] grande
    }?
legal-ask-written = { CAP($side) } podem jogar { $typed }?
legal-nudge = { $king ->
        [yes] Faça três perguntas: a peça anda assim? O caminho está livre? O rei dela fica a salvo depois?
       *[no] Faça duas perguntas: a peça anda assim? O caminho está livre?
    }
legal-pointer = Agora imagine o tabuleiro depois do lance.
legal-move = { CAP($piece) } pode ir para { $to }: { $piece-pronoun } anda assim, e nada { $piece-o } impede.
legal-capture = { CAP($piece) } pode capturar { $victim }.
legal-en-passant = O peão de { $victim } acabou de passar por { $to }, então { $piece } pode capturá-lo ali en passant.
legal-king-safe = Depois disso o rei não fica atacado.
castle-ask = Para que lado { $side } podem rocar agora?
castle-conditions = Rei e torre não podem ter se movido, as casas entre eles devem estar vazias, e o rei não pode estar, passar nem parar em casa atacada.
castle-pointer = Acompanhe os dois passos do rei para cada lado.
castle-legal = O roque { $short ->
        [yes] pequeno
       *[no] grande
    } vale: o caminho está livre e as três casas do rei estão seguras.
castle-harmless = { CAP($attacker) } ataca { $square }, mas o rei não passa por lá.
castle-not = O roque { $short ->
        [yes] pequeno
       *[no] grande
    } não vale.
castle-neither = Nenhum dos dois roques vale.
castle-half = O roque { $short ->
        [yes] pequeno
       *[no] grande
    } vale, sim.
castle-ask-other = E o roque { $short ->
        [yes] pequeno
       *[no] grande
    }, também vale?
castle-half-yes = Sim, dá para rocar.
castle-ask-which = Para que lado?

## result

result-ask = Quem venceu, ou que regra dá o empate? Se a partida simplesmente continua, responda `nenhum`.
result-clock = Cada lado fez { $moves } lances{ $odd ->
        [yes] , e um deles mais um,
       *[no] {""}
    } sem captura e sem mover peão.
result-ask-winner = Quem venceu?
result-nudge = Veja primeiro se quem joga tem algum lance permitido.
result-pointer = Há lance permitido. Alguém ainda poderia levar mate? A posição apareceu três vezes, ou já se passaram cinquenta lances?
result-winner = { CAP($side) } venceram.
result-goes-on = Nenhuma regra de empate se aplica, então a partida continua.
result-dead = Com estas peças nenhum xeque-mate é possível, então a partida está empatada.
result-locked = Os peões estão travados, e nenhum rei consegue capturá-los. Nunca haverá xeque-mate, então é empate.
result-alive = As peças no tabuleiro ainda poderiam dar um xeque-mate, nem que fosse com um erro. Esse material basta.
result-repeated = A mesma posição apareceu { $times } vezes, então { $forced ->
        [yes] a partida está empatada
       *[no] um jogador pode pedir o empate
    }.
result-not-repeated = Esta posição apareceu { $times ->
        [1] só uma vez
       *[other] só { $times } vezes
    }, com a mesma vez de jogar e os mesmos direitos. Para pedir empate são precisas três.
result-fifty = Cada lado fez { $moves } lances sem captura e sem mover peão, então { $forced ->
        [yes] a partida está empatada
       *[no] um jogador pode pedir o empate
    }.
result-not-fifty = Essa regra pede cinquenta lances de cada lado sem captura e sem mover peão. Aqui a contagem está em { $moves }.

## play, all-moves e place

play-ask = Sua tarefa: { $goal }.
all-moves-ask = { $count ->
        [yes] De quantos jeitos dá para { $goal }?
       *[no] Encontre todos os jeitos de { $goal }.
    }
all-moves-illegal = `{ $typed }` não serve.
all-moves-named = { CAP($moves) }.
all-moves-kept = { $count ->
        [1] Este está certo
       *[other] Estes estão certos
    }: { $moves }.
all-moves-promotions = Cada peça que ele pode virar é um lance diferente.
place-ask = Onde você pode pôr { $piece-a } para { $goal }?
place-named = Você põe { $piece-o } { $piece-name } ali.
place-occupied = { CAP($piece) } já está ali. Escolha uma casa vazia.
place-pawn-rank = Um peão não pode ficar em { $square }: peões nunca ficam na primeira nem na última linha.
place-own-check = O seu próprio rei não pode ficar em xeque.
place-pointer = Tente a coluna "{ $file }".

## mate

mate-ask = Dê xeque-mate em { $moves ->
        [1] um lance
       *[other] { $moves } lances
    }.
mate-ask-on = { $moves ->
        [1] Agora dê o xeque-mate.
       *[other] Continue: restam { $moves } lances para dar mate.
    }
mate-good = Muito bem.
mate-defence = { $only ->
        [yes] Único lance { $side-of }:
       *[no] { CAP($side) } respondem:
    } { $played-both }.
mate-many-defences = { CAP($side) } têm { $count } defesas, e você vai enfrentar uma de cada vez.
mate-next-defence = Essa defesa não adianta. O seu lance anterior continua valendo, e desta vez { $side } tentam { $played-act }.
mate-other-keys = { $first ->
        [yes] Também dava para começar com { $keys }.
       *[no] Também seria mate com { $keys }.
    }
mate-refuted = { CAP($side) } podem { $played-act }, e aí não há mate em { $moves ->
        [1] um lance
       *[other] { $moves } lances
    }.
mate-nudge-check = Comece com um xeque, e veja cada resposta a ele.
mate-nudge-quiet = O próximo lance não precisa ser xeque. Veja para onde o rei poderia fugir e prepare-se.

## choice

choice-ask = Qual é a certa?
choice-option = { $letter }) { $option }
choice-label = `{ $label }`
choice-wrong = Não é "{ $option }".
choice-unreadable = Escolha uma opção: digite { $labels }.
choice-nudge = Descarte as opções que você sabe que são falsas.
choice-pointer = Pode descartar "{ $option }".
all-moves-ask-any = { $count ->
        [yes] Quantos lances diferentes { $side } podem fazer?
       *[no] Encontre todos os lances que { $side } podem fazer.
    }
