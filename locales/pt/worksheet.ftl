### O comando `worksheet` e as palavras da folha.

paper-help-path = Um arquivo de lição, uma pasta de lições, ou o nome ou o número de uma lição do curso
paper-help-output = Grava a página neste arquivo, em vez de mostrá-la na saída padrão
paper-help-no-key = Deixa o gabarito de fora, para enviar a página aos alunos
paper-working = Calculando as respostas
paper-written = Abra-o num navegador e imprima{ $key ->
        [yes] ; o gabarito começa numa página à parte
       *[no] {""}
    }.

paper-name = Nome
paper-date = Data
paper-part = Parte { $part } de { $parts }.
paper-part-later = Termine primeiro a parte anterior: estes diagramas mostram as respostas dela.
paper-follows = Continuação do exercício { $number }.
paper-legend-moves = Escreva nas linhas os seus lances e as respostas.
paper-legend-last-move = Os cantos marcados mostram o último lance.
paper-ending-mate = Jogue com { $side } e dê xeque-mate.
paper-ending-promote = Jogue com { $side } e promova o peão em segurança.
paper-how-square = Escreva uma casa.
paper-how-squares = Marque ou escreva as casas, ou escreva "nenhuma".
paper-how-number = Escreva um número.
paper-how-letter = Escreva a letra.
paper-how-circle = Circule uma resposta.
paper-how-move = Escreva o lance ou desenhe a seta.
paper-how-line = Escreva os lances dos dois lados.
paper-how-moves = Escreva cada lance ou desenhe as setas.
paper-how-route = Desenhe os lances com setas ou escreva-os em ordem.
paper-how-queens = Desenhe as damas no tabuleiro. Se for impossível, diga isso.
paper-how-tour = Numere as casas do tabuleiro na ordem dos saltos.
paper-how-game = Monte a posição, jogue-a com um colega e anote os lances.

paper-key = Gabarito: { $title }
paper-also-right = Também vale: { $answers }.
paper-also-allowed = Pode constar, mas não é obrigatório: { $squares }.
paper-one-way = Esta é uma das maneiras; outras também podem estar certas.
paper-unsolved = O tutor não conseguiu resolver este a tempo.
paper-help-per-page = Enche cada página com este número de exercícios, como num caderno de treino. 6, 9 e 12 servem para a maioria das turmas
paper-legend-cover = Quando um diagrama disser de quem é a vez, cubra o texto abaixo dele e escolha um lance primeiro.
