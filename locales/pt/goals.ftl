### Os objetivos que as regras decidem. Um objetivo é um infinitivo, para caber em qualquer pergunta.

goal-move = fazer um lance qualquer
goal-escape = sair do xeque
goal-check = dar xeque
goal-capture = capturar uma peça
goal-capture-target = capturar { $victim }
goal-mate = dar xeque-mate
goal-stalemate = afogar o rei { $side-masculine }
goal-castle = fazer o roque
goal-castle-short = fazer o roque pequeno
goal-castle-long = fazer o roque grande
goal-en-passant = capturar en passant
goal-promote = promover um peão
goal-block = bloquear o xeque
goal-capture-checker = capturar a peça que dá xeque
task-move-piece = mover { $several ->
        [yes] { $piece-gender ->
                [feminine] uma
               *[masculine] um
            } { $piece-name }
       *[no] { $piece }
    }
task-with-piece = { $goal } com { $several ->
        [yes] { $piece-gender ->
                [feminine] uma
               *[masculine] um
            } { $piece-name }
       *[no] { $piece }
    }
task-to = { $goal } { $plain ->
        [yes] para
       *[no] em
    } { $to }
task-promoting = { $goal }, escolhendo { $piece-name }

## Primeiras dicas

nudge-move = Escolha uma das suas peças e veja para onde ela pode ir.
nudge-escape = Há três maneiras de sair do xeque: mover o rei, capturar quem ataca ou pôr uma peça no meio.
nudge-check = Comece pelo rei { $side-masculine }: de que casas as suas peças poderiam atacá-lo?
nudge-capture = Procure uma peça adversária em uma casa que uma das suas ataque.
nudge-mate = Experimente cada xeque de cabeça. Mate é aquele sem fuga, sem bloqueio e sem captura.
nudge-stalemate = Tire as últimas casas livres sem atacar o rei.
nudge-castle = Para rocar, mova o rei duas casas na direção da torre. O pequeno é para o lado da coluna h; o grande, da coluna a.
nudge-en-passant = Capture o peão que acabou de andar duas casas como se ele tivesse andado só uma.
nudge-promote = O peão é promovido quando chega à linha { $rank }.
nudge-block = Ache as casas entre quem ataca e o seu rei. Que peça chega a uma delas?
nudge-capture-checker = Ache a peça que ataca o seu rei. Qual das suas peças a ataca?

## Objetivos cumpridos

met-escape = O seu rei está a salvo de novo.
met-capture = { CAP($victim-full) } sai do tabuleiro.
met-castle = O rei vai para { $king }, e a torre passa por cima dele até { $rook }.
met-en-passant = O seu peão para em { $to }, e o peão de { $victim } sai do tabuleiro.
met-promote = O peão vira { $piece-a } em { $to }.
met-block = { CAP($piece) } agora está entre o seu rei e { $checker }.

## Objetivos não cumpridos

missed-capture = Isso não captura nada: { $to } estava vazia. Para capturar, vá para a casa de uma peça adversária.
missed-by-stalemate = Isso é afogamento, só um empate.
missed-mate-only-check = É xeque, mas não é mate.
missed-mate-no-check = Todo mate é um xeque.
missed-stalemate = No afogamento não há xeque nem lance permitido.
missed-castle = Isso move só { $piece }. Para rocar, mova o rei duas casas na direção de uma torre, e ela vai sozinha.
missed-castle-wing = { $short ->
        [yes] Esse é o roque pequeno. O grande é para o lado da coluna a.
       *[no] Esse é o roque grande. O pequeno é para o lado da coluna h.
    }
missed-en-passant = { CAP($piece) } não capturou en passant. Para isso, um peão vai na diagonal até a casa por onde o peão adversário acabou de passar.
missed-promote = { CAP($piece) } não é promovid{ $piece-o }: só o peão que chega à linha { $rank }.
missed-block = Isso sai do xeque, mas não é um bloqueio. Ponha uma peça entre o seu rei e { $checkers }.
missed-capture-checker = Isso sai do xeque, mas não captura { $checkers }.
missed-no-check-to-meet = O seu rei não está em xeque.
task-other-piece = Isso move { $piece }, e aqui quem deve jogar é { $wanted }.
task-other-square = Isso leva { $piece } para { $reached }, e aqui o lance deve terminar em { $to }.
task-other-victim = Isso não captura { $victim }.
task-other-promotion = Assim fica { $piece }, e aqui um peão deve virar { $wanted-name }.
