## Digitação

typed-queen = rainha abelha abelha-rainha rainha-abelha abelhinha abelhas rainhas
typed-beetle = escaravelho escaravelhos besouro besouros besourinho
typed-spider = aranha aranhas aranhinha
typed-grasshopper = gafanhoto gafanhotos grilo gafa
typed-ant = formiga formigas formiguinha saúva
typed-mosquito = mosquito pernilongo muriçoca carapanã mosquitinho
typed-ladybug = joaninha joaninhas
typed-pillbug =
    tatuzinho tatu tatu-bola tatu-bolinha tatuzinho-bola tatuzinho-de-jardim tatu-de-jardim
    tatuzinho-de-quintal
typed-white = branca branco brancas brancos
typed-black = preta preto pretas pretos
typed-mine = meu minha meus minhas nosso nossa própria próprio minha-outra meu-outro
typed-theirs =
    dele dela deles delas seu sua seus suas teu tua teus tuas adversário adversária adversárias
    adversários inimigo inimiga inimigos inimigas oponente rival computador bot
typed-first = primeiro primeira
typed-second = segundo segunda
typed-third = terceiro terceira
typed-number = número num nr
typed-counts = um/uma dois/duas três quatro cinco seis sete oito nove dez onze doze/meio-dia
typed-steps =
    casa casas casinha casinhas passo passos passinho espaço espaços posição posições hexágono
    hexágonos peça peças
typed-clock = hora horas h hs
typed-at-hour = às
typed-left = esquerda esquerdo esq oeste O
typed-right = direita direito dir leste a-este L E
typed-above = acima superior sup alto norte N
typed-below = abaixo baixo embaixo debaixo sob inferior inf sul S
typed-northwest = noroeste NO
typed-northeast = nordeste NE
typed-southwest = sudoeste SO
typed-southeast = sudeste SE
typed-top = cima encima topo
typed-onto = na no sobre cobr* cubr* empilh* mont*
typed-beside =
    lado junto juntinho perto pertinho próximo próxima colad* colando grudad* grudando encost*
    vizinho vizinha adjacente tocando toca tocar contato contato-com junto-com atrás trás detrás
    frente depois após outro-lado oposto
typed-near = prend* trav* bloque* atac* ataque cerc* imobiliz*
typed-hive = colmeia tabuleiro mesa linha fileira fila
typed-just = direito
typed-over = por-cima por-sobre sobre através atravess* cruz*
typed-between = entre
typed-from = desde sai sair saindo saia saio tira tiro tire tirar tirando partindo a-partir
typed-to = para pra pro pras pros p/ até ao aos rumo
typed-with = com usa usar use uso usando
typed-like = como igual feito tipo copi* imit* poder habilidade movimento modo estilo
typed-and = e também
typed-new =
    novo nova outro outra mão reserva estoque mais-um mais-uma adicion* em-jogo no-jogo desce-um
    desce-uma desço-um desço-uma
typed-place = coloc* coloq* entra entrar entro entrando posicion* baixa baixar
typed-put =
    bota botar bote boto botando pôr põe ponha ponho pondo encaix* solta solto soltar larga largo
    largar deixa deixo deixe deixar deixando mete meto
typed-go =
    ir vai vá vou vamos bora indo vem vir jogar joga jogue jogo jogando jogada vez fica ficar fique
    ficando cai cair caindo pous* parar parando termin* cheg* ocup* fech* manda mandar mando mande
    traz trazer trago traga faz faço fazer fazendo dar dou dando começ* abro abre
typed-move =
    mover move mova movo moveu movendo moviment* mexer mexe mexa mexo mexendo levar leva leve levo
    levando passa passar passo passe passando desloc* desloq* muda mudar mudo avanç* recu* volta
    voltar volto voa voar foge fugir fujo puxa puxo empurr* salv*
typed-slide =
    desliz* anda andar ande ando andando caminh* corre correr corro contorn* rastej* escorreg*
    arrast*
typed-jump = pula pular pule pulo pulando salta saltar salte salto saltando
typed-climb = subir sobe suba subo subindo escal* trep* empilh* mont*
typed-descend = descer desce desça desço descendo
typed-go-up = subir sobe suba subo subindo
typed-go-down = descer desce desça desço descendo
typed-throw =
    arremess* lanç* lance pega pego pegar pegue pegando levant* carreg* transport* especial
typed-pass = passar passo passa passe
typed-unsupported = não nem nunca sem exceto ou invés mas longe
typed-filler =
    a o as os de da do das dos em nas nos numa pela pelo pelas pelos por que onde se ele ela eles
    elas lhe esse essa este esta isso aquele aquela naquele naquela nesse nessa desse dessa está tá
    estão fica-em é ser canto cantinho quina ponta parte diagonal direção sentido reto reta centro
    meio lugar buraco vão vaga vazio vazia livre a-outra o-outro último última mesmo mesma só apenas
    todo toda tudo toda-a-volta a-volta redor eu me você vc quero queria gostaria pode posso poderia
    acho agora já aí ali lá aqui daí então bem logo exatamente diretamente direto ok oi olá opa
    beleza blz bom tá-bom né hein kk kkk kkkk rs por-favor favor pfv pfvr pf por-gentileza obrigado
    obrigada valeu vlw

typed-several = Tem { $count } jogadas assim. Qual você quer?
typed-which = Escolha a jogada
typed-corrected = -# Entendi “{ $typed }” como “{ $meant }”.
typed-no-destination = Em “{ $text }” faltou dizer ao lado de qual peça. Escolha aqui.
typed-illegal = Não dá para jogar { $notation }. { $reason }
typed-no-landmark = “{ $text }” fala de uma peça que não está na mesa.
typed-no-fit = Nenhuma jogada possível corresponde a “{ $text }”.
typed-unknown-word = Não entendi a palavra “{ $word }”. Diga a peça e para onde ela vai, como `formiga à esquerda da rainha preta` ou `wA1 -bQ`.
typed-unreadable = Não entendi “{ $text }”. Diga a peça e para onde ela vai, como `formiga à esquerda da rainha preta` ou `wA1 -bQ`.
typed-use-picker = Ou aperte **Jogar** para ver todas as jogadas possíveis.
