demo-bad-move = A demonstração não pode seguir com `{ $typed }`: nenhum dos lados pode jogar isso ali.
demo-too-long = Uma demonstração pode ter até { $most } lances. Encurte-a, ou divida-a em duas explicações.
