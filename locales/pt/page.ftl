### O que o tutor só diz na página.

page-label = { CAP($text) }
page-piece = { $piece-full }
page-stars = { $stars ->
        [0] Nenhuma estrela
        [1] Uma estrela
       *[other] { $stars } estrelas
    } de três
page-how-square = Toque em uma casa.
page-how-squares = Toque em cada casa que você achar.
page-how-queens = Toque em uma casa para pôr uma dama, e de novo para tirá-la.
page-how-move = Toque na peça e depois na casa, ou arraste.
page-how-moves = Faça cada lance no tabuleiro, um depois do outro.
page-how-route = Toque na casa para onde ir, ou arraste a peça.
page-drills-pieces = O tabuleiro e as peças
page-drills-rules = O xeque e as regras
page-drills-mates = Xeque-mates
page-drills-tactics = Tática
page-drills-endings = Finais
page-drills-mixed = Tudo junto
page-bad-request = O tutor não consegue ler o que a página enviou. Recarregue a página.
page-file-too-large = { $path } passa dos { $limit } MiB que a página abre. Use um arquivo menor, ou abra-o num terminal.
page-no-such-lesson = Essa lição ou página não está aqui. Escolha uma nesta tela, ou abra o arquivo dela de novo.
page-lesson-faulty = { $path } tem erros, por isso não foi aberto. Mostre isto a quem o escreveu:
page-at-line = Linha { $line }:
page-was-counted = A sua última resposta foi contada antes de a conexão cair.
page-moved-on = A pergunta mudou, por isso não contei essa resposta. Você está aqui.
page-progress-unreadable = Este navegador guarda um progresso que esta versão não consegue ler, e ele fica como está. Conecte-se e recarregue a página; até lá, salve o seu trabalho num arquivo.

## Botões

button-hint = Dica
button-explain = Me mostre
button-put = Pôr peça
button-undo = Desfazer
button-attacks = O que ela ataca?
button-attackers = Quem ataca uma casa?
button-remove = Tirar uma peça
button-new-game = Jogar de novo
button-threat = Qual é a ameaça?
button-standing = Quem está ganhando?
button-opinion = Meu lance foi bom?
button-why = Perguntar sobre uma casa
button-solution = Mostrar a resposta
button-skip = Pular
button-back = Passo anterior
button-restart = Recomeçar
button-task = O que eu faço?
button-flip = Virar o tabuleiro
button-explore = Experimentar
button-turn = Trocar a vez
button-clear = Esvaziar o tabuleiro
button-start = Posição inicial
button-mate = Procurar um mate
button-fen = Mostrar a posição em texto
button-play = Jogar daqui
button-moves = Listar os lances
button-draw = Empate
button-resign = Abandonar
button-coach-on = Ligar o treinador
button-coach-off = Desligar o treinador
button-save = Salvar a partida
button-leave = Terminar
page-how-name = Escolha a letra e o número aqui embaixo.
page-streak = { $days ->
        [1] dia seguido
       *[other] dias seguidos
    }
