### Slips in the TOML of a lesson file. An example to copy ends its message, with no full stop after it.

## Quotation marks

syntax-curly-quotes = Estas aspas são curvas, como as de um processador de texto. Troque-as por aspas retas (") e desative as aspas inteligentes no seu editor.
syntax-mixed-quotes = Este texto abre com um tipo de aspas e fecha com outro. Use " nas duas pontas.
syntax-no-quotes = Palavras vão entre aspas. Escreva: "{ $words }"
syntax-bare-truth = `{ $word }` não vale assim. Como palavra, vai entre aspas: "{ $word }". Para ligar ou desligar algo, escreva: { $key } = { $yes ->
        [yes] true
       *[no] false
    }
syntax-no-opening-quote = Faltam as aspas que abrem este texto. Ponha " antes dele.
syntax-no-closing-quote = Faltam as aspas que fecham este texto. Ponha-as no fim dele.
syntax-no-closing-triple = O texto que começa aqui nunca é fechado. Ponha { $quotes } no fim dele.
syntax-line-break = Este texto está quebrado em várias linhas. Deixe-o em uma linha só, ou ponha três aspas (""") em cada ponta.
syntax-inner-quotes = As aspas dentro deste texto o encerram antes da hora. Dentro de um texto, escreva ' ou \" no lugar delas.
syntax-apostrophe = Um apóstrofo dentro deste texto o encerra antes da hora. Use aspas duplas (") nas duas pontas do texto.
syntax-backslash = Dentro de um texto, a barra invertida inicia um código especial. Para a própria barra, escreva duas: \\
syntax-control-character = Há aqui um caractere de controle invisível. Apague-o ou digite a linha de novo.

## Keys and values

syntax-colon = Depois da chave vem um sinal de igual, não dois-pontos. Escreva: { $key } = …
syntax-no-equals = Falta o sinal de igual. Escreva: { $key } = …
syntax-doubled-equals = Basta um sinal de igual. Apague os outros.
syntax-no-value = `{ $key }` está sem valor. Escreva um depois do sinal de igual ou apague a chave.
syntax-value-below = O valor começa na mesma linha da chave. Suba este para logo depois do sinal de igual.
syntax-odd-key = Uma chave com espaços, acentos ou sinais vai entre aspas. Escreva: "{ $key }"
syntax-repeated-key = `{ $key }` aparece duas vezes. Deixe só uma, ou acrescente a linha [[step]] se um novo passo começa acima.
syntax-repeated-kind = Este passo já tem um `kind`. Para começar outro passo, ponha acima desta uma linha com: [[step]]
syntax-two-keys = Cada chave precisa de uma linha própria. Comece uma nova linha aqui.
syntax-after-value = Nada pode vir depois do valor na mesma linha. Apague isto, ponha-o dentro das aspas ou escreva # antes para virar comentário.
syntax-fence = Esta linha só emoldurava a lição na página de onde ela foi copiada. Apague-a.
syntax-stray-line = Esta linha não é uma chave com um valor, como kind = "mate". Se for uma anotação sua, comece-a com #

## Brackets

syntax-single-brackets = Um passo começa com colchetes duplos. Escreva: [[step]]
syntax-header = Não dá para ler este cabeçalho. Cada passo começa com uma linha que diz exatamente: [[step]]
syntax-after-header = Um cabeçalho como [[step]] fica sozinho na linha. Passe isto para a linha seguinte ou escreva # antes para virar comentário.
syntax-no-brackets = Vários valores vão entre colchetes. Escreva: { $key } = ["…", "…"]
syntax-unclosed = Aqui ficou um colchete ou uma chave sem fechar. Feche com: { $sign }
syntax-no-comma = Falta uma vírgula antes disto. Ponha uma entre cada valor e o seguinte.
syntax-extra-comma = Não há valor antes desta vírgula. Apague-a.
syntax-member = Isto não cabe aqui dentro. Uma lista se escreve ["a", "b"], e uma tabela { "{" } pt = "a", en = "b" { "}" }

## When nothing more exact can be said

syntax-unreadable = Não dá para ler isto. Procure um sinal sobrando ou faltando, ou uma chave repetida. Uma linha tem esta forma: kind = "mate"
syntax-gave-up = Há tantos erros acima que a leitura parou aqui. Confira se o arquivo é mesmo uma lição, corrija-os e verifique de novo.
