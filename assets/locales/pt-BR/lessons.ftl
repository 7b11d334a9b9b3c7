## Lições

lessons = **Aprenda Hive jogando.** Dez lições de um ou dois minutos ensinam o jogo inteiro, e mais três ensinam as expansões. Você joga com as Brancas, e errar não custa nada.
lesson-heading = **Lição { $title }** · { $step } de { $steps }
lesson-won = 🏆 Os seis lados estão ocupados: você venceu!

lesson-placing = Colocando peças
lesson-placing-rule = No Hive, o tabuleiro são as próprias peças. Na sua vez, você **coloca** uma peça nova ou **move** uma. Toque em uma peça abaixo, depois no número da casa e em **Confirmar**.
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
lesson-pillbug-rule = Uma expansão. O tatuzinho dá um passo, ou fica parado e **arremessa** uma peça vizinha, de qualquer cor, para uma casa vazia ao lado dele. Para arremessar, toque na peça que vai voar.
lesson-pillbug-done = 🎓 Um tatuzinho ao lado da sua rainha pode tirá-la do perigo. Agora você conhece todos os insetos!

task-place = Coloque uma peça.
task-approach = Ocupe mais uma casa ao lado da rainha preta.
task-win = Ocupe a última casa em volta da rainha preta.
task-cover = Suba na rainha preta.
task-pin = Prenda { $piece }.
task-escape = Dê mais espaço à sua rainha.
task-defend = As Pretas estão para cercar a sua rainha. Impeça isso.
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
miss-no-new-side = Assim, a rainha preta não fica com mais casas ocupadas do que antes.
miss-sides-free = Assim, a rainha preta ainda fica com { $count ->
    [one] uma casa livre
   *[other] { $count } casas livres
} ao lado.
miss-not-covered = Essa jogada não termina em cima da rainha preta.
miss-not-pinned = Assim, { $piece } ainda consegue sair sem deixar nenhuma peça solta.
miss-still-crowded = Assim, a sua rainha não fica com menos peças ao lado do que antes.
miss-own-queen = Isso ocupa a última casa em volta da sua própria rainha, e você perde.
miss-loses = As Pretas iriam { $order } e vencer.
