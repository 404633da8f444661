### O comando `serve` e as recusas do servidor.

cli-about-serve = Abre o tutor como uma página no seu navegador
serve-help-port = A porta a usar; 0 pega uma livre. Padrão: { $usual }, se estiver livre
serve-help-no-open = Só mostra o endereço, sem abrir o navegador
serve-running = O tutor está nesse endereço, só para este computador. Deixe esta janela aberta, e aperte Ctrl-C aqui para encerrar.
serve-no-browser = Não deu para abrir um navegador. Copie o endereço para um.
serve-port-taken = Outro programa está usando a porta { $port }. Encerre-o, ou use `--port 0` para pegar uma porta livre.
serve-cannot-listen = Não foi possível abrir a porta { $port }: { $why }. Tente `--port 0`.
serve-stopped = O servidor parou: { $why }. Inicie-o de novo; todas as respostas estão guardadas.
serve-foreign = O tutor só responde à própria página. Abra o endereço que `chess-tutor serve` mostrou.
serve-not-found = Não há nada neste endereço. Abra o que `chess-tutor serve` mostrou.
serve-too-large = Este pedido passa do limite de { $limit } MiB. Escolha um arquivo menor.
serve-too-slow = Este pedido demorou demais para chegar. Tente de novo.
serve-busy = O tutor está ocupado demais agora. Espere um pouco e tente de novo.
serve-failed = Algo deu errado no tutor. Recarregue a página; as suas respostas anteriores estão guardadas.
