## Digitação

typed-queen = rainha abelha
typed-beetle = escaravelho besouro
typed-spider = aranha
typed-grasshopper = gafanhoto grilo
typed-ant = formiga
typed-mosquito = mosquito pernilongo
typed-ladybug = joaninha
typed-pillbug = tatuzinho tatu
typed-white = branca branco
typed-black = preta preto
typed-left = esquerda esquerdo esq
typed-right = direita direito dir
typed-above = acima superior
typed-below = abaixo baixo embaixo inferior
typed-top = cima sobre topo
typed-beside = lado junto perto
typed-place = colocar coloca coloque coloco botar bota pôr põe
typed-pass = passar passo passa
typed-filler = o e de da do em na no ao para pra ficar centro bola jardim diagonal mover mova jogar joga arremessar
typed-mine = meu minha
typed-theirs = dele dela adversário adversária inimigo inimiga oponente
typed-northwest = noroeste
typed-northeast = nordeste
typed-southwest = sudoeste
typed-southeast = sudeste

typed-several = Isso serve para { $count } jogadas. Qual delas você quer?
typed-which = Escolha a jogada
typed-no-destination = “{ $text }” não diz ao lado de qual peça ela fica, então escolha aqui.
typed-illegal = Não dá para jogar { $notation }. { $reason }
typed-no-landmark = “{ $text }” aponta para uma peça que não está na mesa. Indique uma que esteja.
typed-unreadable = Não entendi “{ $text }” como jogada. Diga a peça e para onde ela vai, como `formiga à esquerda da rainha preta` ou `wA1 -bQ`.
typed-use-picker = Ou toque em **Jogar** para ver todas as jogadas possíveis.
