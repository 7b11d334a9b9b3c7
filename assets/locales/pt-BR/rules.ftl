## Ajuda e regras

help = **Hive: cerque a rainha adversária para vencer.**
    1. **Comece:** desafie alguém com `/hive challenge`; a pessoa toca em **Aceitar**.
    2. **Jogue:** escolha uma peça sob o tabuleiro, depois um número e **Confirmar**.
    3. **Sem pressa:** eu aviso quando for sua vez. Suas partidas ficam em `/hive games`.
    Nunca jogou? Aperte **Aprender a jogar**. Prefere digitar? `/hive move formiga à esquerda da rainha preta`
    -# Veja também: `/hive computer`, `/hive watch`, `/hive-club`, `/hive settings`
rules-goal = Ocupe as seis casas ao redor da rainha adversária e você vence. A cor dessas seis peças não importa: aqui, três são das próprias Pretas.
    Não há tabuleiro. As Brancas começam, e a cada vez você **coloca** uma peça nova ou **move** uma que já está na mesa.
rules-placing = Uma peça nova precisa encostar na sua cor e não pode encostar na outra: a formiga branca pode entrar de 1 a 5. Só a primeira peça de cada lado foge à regra.
    Sua **rainha** precisa entrar até a sua quarta jogada, e nenhuma peça sua se move antes disso. Se você não puder colocar nem mover, eu passo a vez por você.
rules-one-hive = As peças precisam formar sempre um só grupo, mesmo enquanto uma delas se move.
    A formiga marcada não pode sair do lugar: sem ela, a rainha branca ficaria isolada. Prender peças assim é boa parte do jogo.
rules-gates = As peças deslizam pela mesa, então não se espremem entre duas outras.
    A rainha marcada pode ir para 1 ou 2, mas não para o meio: a passagem é estreita demais. O gafanhoto salta essas passagens, e o escaravelho e a joaninha entram por cima.
rules-queen = A rainha anda uma casa ao longo da colmeia; aqui, para 1 ou 2.
    Ela é lenta, mas um passo pode desmontar um ataque inteiro. Deixe a sua livre e prenda a do adversário.
rules-beetle = O escaravelho anda uma casa: pelo chão (1, 2) ou para cima de qualquer peça (3, 4), e de lá segue pelo alto ou desce.
    Uma peça coberta não se move, e a pilha tem a cor da peça de cima.
rules-spider = A aranha anda exatamente três casas ao longo da colmeia, sem voltar atrás.
    Esta para em 1, se for por cima, ou em 2, se for por baixo.
rules-grasshopper = O gafanhoto salta em linha reta sobre uma ou mais peças e cai na primeira casa vazia: sobre uma peça até 1, ou sobre três até 2.
    Como não desliza, ele consegue cair dentro de um buraco.
rules-ant = A formiga anda quanto quiser ao redor da colmeia; aqui, para qualquer casa de 1 a 12.
    Ela não se espreme por passagens estreitas. É a melhor peça para prender as outras.
rules-mosquito = Uma expansão. O mosquito se move como qualquer inseto em que encosta, de qualquer cor: aqui, como gafanhoto (1, 3) ou como rainha (2, 4).
    No alto da colmeia, ele é um escaravelho até descer. De outro mosquito ele não copia nada.
rules-ladybug = Uma expansão. A joaninha anda exatamente duas casas por cima da colmeia e depois desce numa casa vazia.
    Esta passa sobre a rainha e a aranha e desce numa das casas de 1 a 4.
rules-pillbug = Uma expansão. O tatuzinho anda uma casa, ou fica parado e **arremessa** uma peça vizinha, de qualquer cor, para uma casa vazia ao seu lado: aqui, a rainha preta, para 1, 2 ou 3.
    Ele não arremessa peça empilhada, que segure a colmeia ou que acabou de se mover. A peça arremessada fica uma rodada sem se mover.
rules-picture = - O **contorno laranja** é a última jogada, e a casa tracejada é de onde a peça saiu.
    - O **contorno rosa** marca quem a arremessou, e ⏸, uma peça que fica uma rodada sem se mover.
    - As **peças pequenas** sobre uma peça são as que estão embaixo dela, de cima para baixo. Uma coroa pequena é uma rainha coberta.
    - A **coroa** conta quantos lados daquela rainha estão ocupados: com 6/6, ela perde.
    - Ao lado de cada nome ficam as peças que ainda estão na mão.
rules-endings = Quem tem a rainha cercada perde na hora, não importa quem jogou. Se uma jogada cerca as duas rainhas, como aqui, é empate.
    Também é empate quando uma posição aparece pela terceira vez, mesmo girada ou espelhada, ou por acordo. Dá ainda para desistir ou perder por tempo.
rules-notation = Você não precisa dela, mas é rápida de digitar. Uma peça é a cor (`w` branca, `b` preta), a letra e o número: `wQ`, `bA2`. As letras vêm do inglês: **Q** rainha, **B** escaravelho, **S** aranha, **G** gafanhoto, **A** formiga, **M** mosquito, **L** joaninha e **P** tatuzinho.
    Uma jogada é a peça e uma vizinha do destino, com um sinal para o lado:
    1: `bA1 \wQ` · 2: `bA1 wQ/`
    3: `bA1 -wQ` · 4: `bA1 wQ-`
    5: `bA1 /wQ` · 6: `bA1 wQ\ `
    Sem sinal, é em cima: `bB1 wQ`.
rules-rule-sets = As regras **clássicas** são o padrão aqui. As de **torneio**, usadas nos sites, mudam duas coisas:
    - A rainha não pode ser sua primeira peça.
    - Passagens estreitas também barram o escaravelho. Este pode se espremer até 3 numa partida clássica, mas não numa de torneio.
