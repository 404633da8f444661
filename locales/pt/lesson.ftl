### What is wrong with a lesson file as a whole. An example to copy ends its message, with no full stop after it.

lesson-empty = Este arquivo ainda não tem uma lição. Para ter um modelo, execute: chess-tutor new ARQUIVO
lesson-not-a-lesson = Este arquivo não é uma lição: não tem título nem [[step]]. Para ter um modelo, execute: chess-tutor new ARQUIVO
lesson-needs-import = Este arquivo tem partidas ou posições, não uma lição. Para transformá-lo em lição, execute: chess-tutor import ARQUIVO -o aula.toml
lesson-newer-format = Esta lição está no formato { $format }, mais novo que o deste chess-tutor (formato { $known }). Atualize o chess-tutor para abri-la.
lesson-no-title = A lição não tem título. Acrescente no início do arquivo uma linha como: title = "As torres"
lesson-unknown-language = `{ $language }` não é um idioma do tutor. Escreva "pt" para português, "es" para espanhol ou "en" para inglês.
lesson-no-steps = A lição não tem passos. Comece cada um com uma linha que diga: [[step]]
lesson-step-without-heading = Estas chaves são de um passo, mas nenhum passo começou. Acima da primeira delas, ponha uma linha que diga: [[step]]
lesson-step-not-table = Isto não é um passo. As chaves de um passo ficam abaixo de uma linha que diz: [[step]]
lesson-step-misspelt = `{ $key }` não começa um passo. Escreva: [[step]]
lesson-key-below-step = `{ $key }` é uma chave da lição inteira, mas aqui ela entra no passo acima. Leve-a para o início do arquivo, antes do primeiro [[step]].
lesson-title-in-step = Só a lição tem `title`, antes do primeiro [[step]]. Para apresentar um passo, use `text`.
lesson-duplicate-id = O passo { $number } já tem o id `{ $id }`. O progresso é guardado pelo id: dê um diferente a cada passo ou apague esta linha.
lesson-untranslated = Este texto não está em { $languages }, e esses alunos o lerão em outro idioma. Acrescente a tradução, assim: { "{" } …, { $code } = "…" { "}" }
lesson-language-name = { $code ->
        [pt] português
        [es] espanhol
       *[en] inglês
    }
lesson-unknown-key = Uma lição não aceita a chave `{ $key }`.
lesson-bad-format = Esse formato não existe. Apague esta linha ou escreva: format = { $known }
lesson-needs-language = A lição usa `{ $word }`, mas não diz em que idioma está escrita. Isso importa: R é o rei em português e espanhol, mas a torre em inglês. No início do arquivo, acrescente: { $line }
