## Digitação

typed-queen = rainha abelha abelha-rainha rainha-abelha abelhinha
typed-beetle = escaravelho escaravelhos besouro besouros besourinho
typed-spider = aranha aranhas aranhinha
typed-grasshopper = gafanhoto gafanhotos grilo
typed-ant = formiga formigas formiguinha saúva
typed-mosquito = mosquito pernilongo muriçoca carapanã
typed-ladybug = joaninha
typed-pillbug =
    tatuzinho tatu tatu-bola tatu-bolinha tatuzinho-bola tatuzinho-de-jardim tatu-de-jardim
typed-white = branca branco brancas brancos
typed-black = preta preto pretas pretos
typed-mine = meu minha meus minhas nosso nossa própria próprio
typed-theirs =
    dele dela seu sua teu tua adversário adversária inimigo inimiga oponente rival computador bot
typed-one = um uma
typed-first = primeiro primeira
typed-second = segundo segunda dois
typed-third = terceiro terceira três
typed-left = esquerda esquerdo esq oeste
typed-right = direita direito dir leste
typed-above = acima superior alto norte
typed-below = abaixo baixo embaixo debaixo inferior sul
typed-top = cima por-cima encima sobre topo
typed-beside = lado junto perto colado colada encostado encostada encostando vizinho vizinha
typed-northwest = noroeste
typed-northeast = nordeste
typed-southwest = sudoeste
typed-southeast = sudeste
typed-place =
    colocar coloca coloque coloco colocou botar bota bote boto pôr põe ponha ponho entra entrar novo
    nova outro outra mão
typed-throw = arremessar arremessa arremesse arremesso lançar lança
typed-pass = passar passo passa passe
typed-filler =
    a o as os e de da do das dos em na no ao para pra pro até com que canto ponta diagonal centro
    meio casa uma-casa peça número vez ficar fica fique mover move mova movo moveu mexer mexe mexa
    mexo jogar joga jogue jogo ir vai vá vou andar anda ande levar leva leve levo pular pula pule
    saltar salta subir sobe suba descer desce desça mandar manda usar usa use eu você vc quero
    queria gostaria pode poderia agora aí então bem logo ok oi por-favor favor pfv pf por-gentileza
    obrigado obrigada valeu

typed-several = Tem { $count } jogadas assim. Qual você quer?
typed-which = Escolha a jogada
typed-corrected = -# Entendi “{ $typed }” como “{ $meant }”.
typed-no-destination = Em “{ $text }” faltou dizer ao lado de qual peça. Escolha aqui.
typed-illegal = Não dá para jogar { $notation }. { $reason }
typed-no-landmark = “{ $text }” fala de uma peça que não está na mesa.
typed-no-fit = Nenhuma jogada possível corresponde a “{ $text }”.
typed-unknown-word = Não entendi a palavra “{ $word }”. Diga a peça e para onde ela vai, como `formiga à esquerda da rainha preta` ou `wA1 -bQ`.
typed-unreadable = Não entendi “{ $text }”. Diga a peça e para onde ela vai, como `formiga à esquerda da rainha preta` ou `wA1 -bQ`.
typed-use-picker = Ou toque em **Jogar** para ver todas as jogadas possíveis.
