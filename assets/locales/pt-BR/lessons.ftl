## Lições

lessons = **Aprenda Hive jogando.** Dez lições de um ou dois minutos ensinam o jogo inteiro, e mais três ensinam as expansões. Você joga com as Brancas, e errar não custa nada.
lessons-tactics = Já sabe as regras? **{ button-tactics }** tem oito lições com as ideias que ganham partidas.
button-tactics = Táticas
button-lesson = Lição: { $title }
lesson-heading = **Lição { $title }** · { $step } de { $steps }
lesson-won = 🏆 Os seis lados estão ocupados: você venceu!

lesson-placing = Colocando peças
lesson-placing-rule = No Hive, o tabuleiro são as próprias peças. Na sua vez, você **coloca** uma peça nova ou **move** uma. Escolha uma peça abaixo, depois o número da casa e **Confirmar**.
lesson-placing-done = Uma peça nova só pode encostar nas da sua cor. A sua rainha tem que entrar até a quarta jogada, e antes disso nenhuma peça sua se move.
lesson-goal = Como vencer
lesson-goal-rule = Vence quem ocupa as seis casas em volta da rainha adversária. Valem peças de **qualquer** cor. A coroa ao lado de cada nome mostra quantas já estão ocupadas.
lesson-goal-done = As próprias peças pretas fizeram parte do serviço. Não deixe as suas apertarem a sua rainha.
lesson-queen = A rainha
lesson-queen-rule = A rainha desliza **um passo** pela borda da colmeia. É pouco, mas um passo pode desmontar um ataque inteiro.
lesson-queen-done = É difícil pegar uma rainha que ainda consegue sair do lugar. Deixe sempre uma saída para ela.
lesson-ant = A formiga
lesson-ant-rule = A formiga corre **o quanto quiser** por fora da colmeia.
lesson-ant-done = As formigas são as suas peças mais rápidas. Não deixe que fiquem presas antes da hora.
lesson-spider = A aranha
lesson-spider-rule = A aranha desliza **exatamente três passos** pela borda da colmeia, sem voltar.
lesson-spider-done = Conte os passos antes de colocar uma aranha: três casas de onde você quer que ela chegue.
lesson-grasshopper = O gafanhoto
lesson-grasshopper-rule = O gafanhoto **pula em linha reta** por cima de uma ou mais peças e cai na primeira casa vazia.
lesson-grasshopper-done = Coloque o gafanhoto alinhado com a casa em que você vai precisar dele.
lesson-beetle = O escaravelho
lesson-beetle-rule = O escaravelho dá **um passo** e pode **subir** em qualquer peça. A que fica embaixo não se move.
lesson-beetle-done = A pilha tem a cor da peça de cima. Com um escaravelho sobre a rainha adversária, você pode colocar peças novas bem ao lado dela.
lesson-one-hive = Prendendo peças
lesson-one-hive-rule = A colmeia tem que ficar sempre **inteira**, mesmo no meio de uma jogada. Encoste uma peça sua em uma única peça adversária, e ela fica **presa**: se saísse, a sua ficaria solta.
lesson-one-hive-done = Prenda as formigas e a rainha do outro lado e tente deixar as suas livres. **{ button-stuck }** mostra o que segura cada peça.
lesson-gates = Passagens estreitas
lesson-gates-rule = Uma peça que desliza **não passa espremida** entre duas outras. Aqui a sua formiga não entra na última casa: ache uma peça que não precise deslizar.
lesson-gates-done = A última casa costuma ser um buraco. Guarde um gafanhoto ou um escaravelho para ela.
lesson-defending = Defesa
lesson-defending-rule = Para parar um ataque, **prenda** ou cubra quem ataca, feche o caminho, ou tire uma peça sua de perto da sua rainha.
lesson-defending-done = 🎓 Pronto, o jogo é esse! Experimente contra o computador, que começa pegando leve, ou siga para as expansões.
lesson-mosquito = O mosquito
lesson-mosquito-rule = Uma expansão. O mosquito se move como **qualquer inseto em que encosta**, de qualquer cor.
lesson-mosquito-done = Ao lado de uma formiga, ele é formiga. Em cima da colmeia, continua escaravelho até descer.
lesson-ladybug = A joaninha
lesson-ladybug-rule = Uma expansão. A joaninha dá **dois passos por cima** da colmeia e **desce** no terceiro.
lesson-ladybug-done = Ela entra em buracos aonde nenhuma peça chega deslizando.
lesson-pillbug = O tatuzinho
lesson-pillbug-rule = Uma expansão. O tatuzinho dá um passo, ou fica parado e **arremessa** uma peça vizinha, de qualquer cor, para uma casa vazia ao lado dele. Para arremessar, escolha a peça que vai voar.
lesson-pillbug-done = 🎓 Um tatuzinho ao lado da sua rainha pode tirá-la do perigo. Agora você conhece todos os insetos!
lesson-pinning = Prendendo com a formiga
lesson-pinning-rule = Costuma vencer quem tem mais **peças livres**. Leve uma formiga a uma casa em que ela encoste em **uma única** peça adversária: essa peça fica presa, e a sua formiga sai quando você quiser.
lesson-pinning-done = Prender também ocupa a sua formiga. Use-a numa peça que importa: uma formiga, a rainha ou quem vai atacar.
lesson-covering = Cobrindo com o escaravelho
lesson-covering-rule = Uma peça coberta **não se move**, e um escaravelho lá em cima **não pode ser preso**. A pilha passa a ter a sua cor, e você pode colocar peças novas ao lado dela.
lesson-covering-done = O escaravelho é lento: coloque-o perto da briga. Prenda o do adversário antes que ele suba.
lesson-blocking = Fechando a passagem
lesson-blocking-rule = Duas peças com um vão estreito entre elas formam um **portão**, por onde formiga e aranha não passam. Ache a última casa livre ao lado da sua rainha e **estreite a entrada**.
lesson-blocking-done = Um portão para todas as formigas de uma vez. Gafanhotos e escaravelhos ainda entram por cima: fique de olho neles.
lesson-filling = Guardando uma casa
lesson-filling-rule = Uma peça adversária ao lado da sua rainha não sai mais dali. Uma peça **sua** pode sair, bem quando as Pretas vão vencer. Então ocupe a casa antes, com uma peça que **as Pretas não consigam segurar**.
lesson-filling-done = Gafanhotos e escaravelhos são os melhores nisso, porque saem por cima.
lesson-rings = Anéis
lesson-rings-rule = Uma peça fica presa enquanto é a **única ligação** entre duas partes da colmeia. Feche um **anel**, e as partes ficam ligadas por dois caminhos: a peça se solta.
lesson-rings-done = Um anel também pode soltar peças pretas, e a vez seguinte é delas. Olhe todas as peças dele antes de fechar.
lesson-initiative = Mantendo a iniciativa
lesson-initiative-rule = Enquanto você **ameaça vencer**, as Pretas têm que responder e não têm tempo de atacar. Escolha a ordem das jogadas para que sobre uma peça **pronta para a última casa**.
lesson-initiative-done = Antes de cada ameaça, procure a melhor resposta das Pretas. As peças lentas costumam ir primeiro, porque a formiga chega de qualquer lugar.
lesson-race = Contando a corrida
lesson-race-rule = Quando as duas rainhas estão sob ataque, **conte as jogadas** que faltam para cada lado. Se você não precisa de mais que as Pretas, ataque: a vez é sua. Se precisa, defenda primeiro.
lesson-race-done = Conte jogadas, não casas: uma peça na mão ainda tem que ser colocada, e uma peça presa não conta.
lesson-openings = Boas aberturas
lesson-openings-rule = A sua primeira peça logo fica presa, então não comece com formiga nem com a rainha. Depois, coloque cada peça onde ela **não prenda nenhuma das suas**.
lesson-openings-done = 🎓 Rainha cedo na mesa, com espaço para andar, e formigas livres. Agora experimente tudo numa partida e, no fim, aperte **{ button-review }**.

task-place = Coloque uma peça.
task-develop = Coloque uma peça sem prender nenhuma das suas.
task-approach = Ocupe mais uma casa ao lado da rainha preta.
task-win = Ocupe a última casa em volta da rainha preta.
task-threaten = Ameace vencer na sua próxima jogada.
task-win-in-two = Faça uma ameaça que as Pretas não consigam parar.
task-cover = Cubra { $piece }.
task-pin = Prenda { $piece }.
task-free = Solte { $piece }.
task-escape = Dê mais espaço à sua rainha.
task-fill = Ocupe uma casa ao lado da sua rainha com uma peça que consiga sair depois, façam as Pretas o que fizerem.
task-defend = As Pretas estão para cercar a sua rainha. Impeça isso.
task-race = Conte os dois ataques. Depois ataque ou defenda, para que as Pretas não cheguem antes.
task-with = Use { $gender ->
    [feminine] a sua
   *[masculine] o seu
} { $bug }.

miss = ❌ { $why } Tente de novo.
miss-other-bug = A jogada é boa, mas desta vez é com { $gender ->
    [feminine] a sua
   *[masculine] o seu
} { $bug }.
miss-not-placed = Isso move uma peça. As de colocar são as que têm +.
miss-pins-own = Isso prende { $piece }.
miss-no-new-side = Assim, a rainha preta não fica com mais casas ocupadas do que antes.
miss-sides-free = Assim, a rainha preta ainda fica com { $count ->
    [one] uma casa livre
   *[other] { $count } casas livres
} ao lado.
miss-defended = As Pretas iriam { $order }, e você não venceria na jogada seguinte.
miss-no-threat = Assim, nenhuma jogada sua cercaria a rainha preta.
miss-not-covered = Essa jogada não cobre { $piece }.
miss-not-pinned = Assim, { $piece } ainda consegue sair sem deixar nenhuma peça solta.
miss-not-freed = Assim, você ainda não conseguiria mover { $piece }.
miss-still-crowded = Assim, a sua rainha não fica com menos peças ao lado do que antes.
miss-not-filled = Isso não põe mais uma peça sua ao lado da sua rainha.
miss-cannot-leave = As Pretas iriam { $order }, e a sua peça não conseguiria sair de perto da rainha.
miss-own-queen = Isso ocupa a última casa em volta da sua própria rainha, e você perde.
miss-loses = As Pretas iriam { $order } e vencer.
miss-loses-in-two = As Pretas iriam { $order } e vencer na jogada seguinte, faça você o que fizer.
