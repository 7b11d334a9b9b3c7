# As mensagens do hivebot em português do Brasil. O arquivo en-US.ftl explica os argumentos.

language-name = Português (Brasil)

## Peças e casas

color = { $color ->
    [white] Brancas
   *[black] Pretas
}
side = As { color }
list-and = { $others } e { $last }
bug-queen = rainha
bug-beetle = escaravelho
bug-spider = aranha
bug-grasshopper = gafanhoto
bug-ant = formiga
bug-mosquito = mosquito
bug-ladybug = joaninha
bug-pillbug = tatuzinho
bug-gender = { $bug ->
    [queen] feminine
    [spider] feminine
    [ant] feminine
    [ladybug] feminine
   *[other] masculine
}
piece-color = { $color ->
    [white] branc
   *[black] pret
}
piece-number = { $number ->
    [0] {""}
   *[other] {" "}{ $number }
}
piece = { $gender ->
    [feminine] { $bug } { piece-color }a{ piece-number }
   *[masculine] { $bug } { piece-color }o{ piece-number }
}
piece-own = { $bug }{ piece-number }
piece-definite = { $gender ->
    [feminine] a { piece }
   *[masculine] o { piece }
}
piece-landmark = d{ piece-definite }
cell-first = no centro
cell = { $side ->
    [left] à esquerda
    [right] à direita
    [upper-left] acima e à esquerda
    [upper-right] acima e à direita
    [lower-left] abaixo e à esquerda
    [lower-right] abaixo e à direita
   *[top] em cima
} { $landmark }

gait-queen = Anda uma casa.
gait-beetle = Anda uma casa e pode subir na colmeia.
gait-spider = Anda exatamente três casas.
gait-grasshopper = Salta em linha reta sobre as peças.
gait-ant = Anda quanto quiser ao redor da colmeia.
gait-mosquito = Move-se como um inseto em que encosta.
gait-ladybug = Anda duas casas por cima da colmeia e desce.
gait-pillbug = Anda uma casa ou arremessa uma peça vizinha.
gait-thrown = Seu tatuzinho, ou um mosquito ao lado de um, pode passar essa peça por cima de si.

## Jogadas

order-place = colocar { $piece } { $cell }
order-move = mover { $piece } para ficar { $cell }
order-pass = passar
deed-place = { $player } { $mover ->
    [side] colocaram
   *[player] colocou
} { $piece } { $cell }
deed-move = { $player } { $mover ->
    [side] moveram
   *[player] moveu
} { $piece }, que ficou { $cell }
deed-throw = { $player } { $mover ->
    [side] usaram
   *[player] usou
} { $thrower } para arremessar { $piece }, que caiu { $cell }
deed-pass = { $player } { $mover ->
    [side] não tinham jogada possível e passaram
   *[player] não tinha jogada possível e passou
} a vez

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

illegal-game-over = A partida já acabou.
illegal-pass-not-forced = Só se passa a vez quando não há jogada possível, e aí eu passo por você.
illegal-not-in-game = Esse inseto é de uma expansão que não está nesta partida. Escolha outro.
illegal-not-your-piece = Essa peça é do adversário. Jogue uma das suas.
illegal-out-of-order = As peças de um mesmo tipo entram em ordem. Coloque a de menor número.
illegal-queen-cannot-open = Nas regras de torneio, a rainha não pode ser sua primeira peça. Comece com outra.
illegal-queen-due = Sua rainha precisa entrar até a sua quarta jogada. Coloque-a agora.
illegal-starts-on-top = Uma peça nova não pode entrar em cima da colmeia. Coloque-a numa casa vazia.
illegal-touches-enemy = Uma peça nova não pode encostar nas do adversário. Coloque-a onde só encoste nas suas.
illegal-queen-not-placed = Você só pode mover peças depois de colocar sua rainha. Coloque uma peça.
illegal-covered = Essa peça está embaixo de outra e não pode se mover. Escolha uma que esteja livre.
illegal-just-thrown = Essa peça acabou de ser arremessada e descansa neste turno. Escolha outra.
illegal-just-moved = Essa peça acabou de se mover, então não pode ser arremessada neste turno.
illegal-splits-hive = Tirar essa peça partiria a colmeia em duas. Escolha uma que não esteja segurando as outras.
illegal-cell-taken = Essa casa está ocupada, e só o escaravelho sobe. Escolha uma vazia.
illegal-leaves-hive = A peça perderia o contato com a colmeia. Ela precisa ficar encostada o caminho todo.
illegal-gap-too-narrow = A passagem até lá é estreita demais para deslizar. Escolha uma casa com caminho livre.
illegal-wrong-pattern = Esse inseto não se move assim. Veja como cada um anda em `/hive rules`.
illegal-stacked-cannot-be-thrown = Uma peça empilhada não pode ser arremessada. Escolha uma que esteja sozinha na casa.
illegal-stays-put = A peça já está aí. Escolha outra casa.
illegal-thrower-rests = Quem faria o arremesso acabou de ser arremessado e descansa neste turno.

## Escolha por toques

picker-choose-piece = Toque em uma peça. As que têm + estão na mão.
picker-no-queen = Toque em uma peça para colocá-la. As peças só se movem depois que a rainha delas entra.
picker-choose-cell = **Para onde vai { $piece }?**
picker-looking = Estas são as casas para onde { $piece } pode ir. Agora só { $player } pode jogar.
picker-preview = Prévia: { $order } · { $notation }
warning-repetition = ⚠️ **Esta jogada empata a partida:** ela repete uma posição pela terceira vez.
warning-both-surrounded = ⚠️ **Esta jogada empata a partida:** ela cerca as duas rainhas.
warning-loses-at-once = ⚠️ **Cuidado:** depois desta jogada, o computador pode vencer na hora.
hint = 💡 O computador jogaria isto.
stuck = { $count ->
        [0] Todas as peças das { $side } na mesa podem se mover.
       *[other] **Por que as peças marcadas das { $side } não se movem**
    }
stuck-no-queen = 👑 { $pieces }: nada se move antes de a rainha entrar.
stuck-covered = 🔴 { $pieces }: embaixo de outra peça.
stuck-resting = ⏸️ { $pieces }: descansa neste turno, depois do arremesso.
stuck-splits-hive = 📌 { $pieces }: sair dali dividiria a colmeia em duas.
stuck-gates = ⛔ { $pieces }: sem saída. As barras vermelhas são passagens estreitas demais.
stuck-no-destination = ❌ { $pieces }: sem casa para onde ir, pelo jeito como se move.
warning-own-queen = ⚠️ **Esta jogada perde a partida:** ela cerca a sua própria rainha.

## Tabuleiros

game-number = Partida { $number }
game-title = { game-number } · { $white } x { $black }
game-heading = **Partida { $game }** · ⚪ { $white } x ⚫ { $black }
former-player = alguém que saiu
the-computer = o computador
computer-name = Computador { $level }
terms-variant = { $rules ->
    [tournament] Regras de torneio (a rainha não pode abrir)
   *[classic] Regras clássicas (a rainha pode abrir)
} · { $count ->
    [0] sem expansões
   *[other] com { $bugs }
}
terms-time = { $days ->
    [0] sem limite de tempo
    [one] 1 dia por jogada
   *[other] { $days } dias por jogada
}
terms-rated = vale rating: não se volta jogada, e perder o prazo é derrota imediata
terms-league = Partida de liga: perder o prazo é derrota imediata · { $terms }
rating-changes = 📈 Ratings: { $changes }
turn-computer = O computador está pensando…
turn = { $addressed ->
    [yes] { $player }, é a sua vez ({ $side }).
   *[no] Agora joga { $player } ({ $side }).
}
deadline = O prazo acaba { $time }.
deadline-passed = O prazo acabou { $time }, mas ainda dá para jogar enquanto a vitória não for reivindicada.
deadline-on-vacation = O relógio está parado por férias; o prazo acaba { $time }.
queen-due = A rainha precisa entrar agora.
offer-open = { $kind ->
    [draw] 🤝 { $player } propõe empate.
   *[takeback] ↩️ { $player } pede para voltar uma jogada.
}
offer-closed = -# { $kind ->
        [draw] 🤝 O pedido de empate
       *[takeback] ↩️ O pedido para voltar a jogada
    } { $fate ->
        [accepted] foi aceito.
        [declined] foi recusado.
       *[lapsed] não vale mais.
    }
won-surrounded = 🏆 { $winner } { $mover ->
    [side] venceram
   *[player] venceu
}: a rainha { piece-color }a está cercada.
won = { $by ->
    [timeout] 🏆 { $winner } venceu: { $loser } perdeu o prazo.
   *[resignation] 🏆 { $winner } venceu: { $loser } desistiu.
}
drawn-both-surrounded = 🤝 Empate: as duas rainhas foram cercadas ao mesmo tempo.
drawn-repetition = 🤝 Empate por repetição: a mesma posição apareceu pela terceira vez{ $likeness ->
    [turned] , contando uma em que a colmeia estava girada.
    [mirrored] , contando uma em que a colmeia estava espelhada.
   *[same] .
}
drawn-agreement = 🤝 Empate por acordo.
aborted-timeout = Partida anulada, sem resultado: { $player } não fez a primeira jogada a tempo.
aborted-resignation = Partida anulada, sem resultado: alguém saiu antes de os dois lados jogarem.
aborted-manager = A partida foi anulada pela administração do servidor e fica sem resultado.

caption-to-move = Joga agora
caption-winner = Venceu
caption-draw = Empate
caption-aborted = Anulada
caption-points = Pts
caption-queen-due = Rainha obrigatória
caption-preview = Prévia
caption-plan = Plano
caption-puzzle = Problema

position-turn = Hive, rodada { $turn }, vez das { $side }.
position-over = Hive, posição final.
position-last-move = Última jogada: { $deed }.
position-queen = A rainha { piece-color }a tem { $count } de 6 lados ocupados.
position-resting = Descansando: { $piece }.
position-hand = { $count ->
    [0] As { color } não têm peças na mão.
   *[other] Na mão das { color }: { $bugs }.
}
position-bugs = { $bug } ×{ $count }
position-key = As linhas são contadas de cima para baixo, e as colunas, da esquerda para a direita. Uma peça encosta nas que estão a duas colunas na mesma linha e a uma coluna nas linhas de cima e de baixo.
position-empty = A mesa está vazia.
position-row = Linha { $row }: { $cells }.
position-cell = coluna { $column }, { $pieces }
position-over-piece = { $top } sobre { $under }

## Avisos

event-started = { $rematch ->
        [yes] Começa a revanche!
       *[no] Começa a partida! Cerque a rainha adversária para vencer: toque em uma peça abaixo para jogar.
    }
    -# { $terms }
folded = -# Partida { $game } · { $what }
folded-took-back = Uma jogada foi desfeita.
folded-more-time = Foi dado mais tempo.
folded-overdue = O tempo acabou.
folded-reminder = Um lembrete.
event-earlier-moves = { $count ->
    [one] Depois de mais 1 jogada:
   *[other] Depois de mais { $count } jogadas:
}
event-planned = { $report } (jogada programada)
event-took-back = ↩️ A última jogada de { $player } foi desfeita, com o que veio depois.
event-reminder = ⏰ Lembrete: esta partida está esperando.
event-resumed = { $cause ->
        [restore] ⚠️ Minhas partidas foram restauradas de um backup, então as últimas jogadas podem ter se perdido. A partida agora está assim. Quem joga tem pelo menos um dia.
       *[long-stop] 🐝 Voltei depois de um bom tempo fora do ar. Ninguém perdeu tempo no relógio.
    }
event-more-time = ⏳ { $player } deu mais tempo.
event-offered = { $kind ->
    [draw] 🤝 { $other }, { $asker } propõe empate. Se você jogar, a proposta perde a validade.
   *[takeback] ↩️ { $other }, { $asker } pede para voltar a última jogada que fez, e a resposta a ela, se houver.
}
event-declined = { $kind ->
    [draw] { $asker }, { $other } recusou o empate. A partida continua.
   *[takeback] { $asker }, { $other } não aceitou voltar a jogada. A partida continua.
}
event-overdue = ⌛ { $waiting }, o prazo de { $late } acabou. Você pode reivindicar a vitória ou dar mais tempo; enquanto você não reivindicar, { $late } ainda pode jogar. Se nada acontecer, a vitória será sua { $time }.
event-away = 🌴 { $other }, { $away } está de férias até { $time }. O relógio de { $away } fica parado nas partidas entre vocês.
link-channel = A partida está em { $channel }.
link-thread = A partida começou, num tópico próprio em { $channel }.
link-dm = A partida está na sua DM comigo.
link-place = -# De { $channel }
dm-refused = { $player }, { $about } (Não consegui mandar mensagem direta para você.)
dm-refused-game = há novidades na partida { $game }.
dm-refused-league = a sua liga acabou.
dm-refused-challenge = há novidades sobre um desafio.
missed-notice = Não consegui te avisar sobre { $count ->
        [one] a partida
       *[other] as partidas
    } { $games }, nem no canal nem por mensagem direta. **Minhas partidas**, em **Mais**, mostra como estão as coisas. Para receber avisos, permita mensagens diretas de um servidor em que eu esteja, ou me adicione aos seus apps.
answer-only = { $obstacle ->
        [private-thread] Este tópico é privado, então aqui eu só consigo responder. Para me deixar entrar, é só me mencionar nele.
        [no-bot-user] Este servidor só adicionou os meus comandos, então aqui eu só consigo responder. Para me deixar entrar, um administrador pode me adicionar de novo com o link de quem me hospeda.
        [user-install] Aqui eu só consigo responder, porque não estou nesta conversa. Os botões fazem tudo, então ninguém mais precisa me adicionar.
       *[permissions] Neste canal eu só consigo responder. Para me deixar entrar, um administrador pode me dar Ver canal, Enviar mensagens e Anexar arquivos aqui.
    } Cada jogada aparece aqui, e os lembretes vão por mensagem direta quando dá.

## Desafios

challenge = 🐝 { $opponent }, { $challenger } desafia você para uma partida de Hive!
challenge-rematch = 🐝 { $opponent }, { $challenger } quer uma revanche!
challenge-open = 🐝 { $challenger } quer jogar Hive. Qualquer pessoa pode aceitar!
challenge-color = { $color ->
        [white] { $challenger } joga com as Brancas{ $first ->
            [white] {" "}e começa.
           *[black] , e quem começa são as Pretas.
        }
        [black] { $challenger } joga com as Pretas{ $first ->
            [black] {" "}e começa.
           *[white] , e quem começa são as Brancas.
        }
       *[random] As cores serão sorteadas.
    }
challenge-position = { $count ->
        [one] A partida começa de uma posição, depois de 1 jogada.
       *[other] A partida começa de uma posição, depois de { $count } jogadas.
    } Começam as { $side }.
challenge-accepted = 🐝 { $player } aceitou { $rematch ->
        [yes] a revanche com
       *[no] o desafio de
    } { $challenger }: **Partida { $game }**.
challenge-was-declined = -# { $player } recusou { $rematch ->
        [yes] a revanche com
       *[no] o desafio de
    } { $challenger }.
challenge-private = 🔒 É uma partida privada: cada um joga na sua DM comigo, e ela não aparece em nenhuma lista.
challenge-expires = -# O desafio expira { $time }. Nunca jogou Hive? Veja `/hive help`.
challenge-declined = { $challenger }, { $player } recusou o seu desafio.
challenge-unreachable = { $challenger }, não consigo mandar mensagem direta para { $player }, então o seu desafio privado foi retirado.
challenge-sent = O seu desafio está em { $channel }.
challenge-silent = Não notifiquei a pessoa: seus desafios notificam alguém no máximo { $limit } vezes por dia.
block-done = { $player } não pode mais desafiar você nem aceitar seus desafios. As partidas e ligas em andamento continuam.
block-undone = { $player } pode desafiar você de novo.
block-list = { $count ->
        [0] Você não bloqueou ninguém. Para bloquear alguém, use `/hive block player:`.
       *[other] **Bloqueados ({ $count })**
    }
block-entry = Desbloquear o número { $number }
block-menu = Desbloquear alguém
challenge-sent-privately = 🔒 Estou mandando o desafio por mensagem direta. Quando for aceito, você joga na sua DM comigo.
challenge-cancelled = { $player } cancelou este desafio.

## Escolha e listas de partidas

which-game = Pode ser em { $count } partidas. Qual delas? Você também pode indicá-la com `game:`.
which-game-menu = Escolha a partida
suggested-game = { $title }{ $state ->
    [yours] {" "}· sua vez
    [over] {" "}· encerrada
   *[running] {""}
}
games-running = { $mine ->
    [yes] { $count ->
        [0] Você não tem partidas em andamento. Comece uma com `/hive challenge`.
       *[other] **Suas partidas** · { $waiting ->
            [0] nenhuma espera por você
            [one] 1 espera por você
           *[other] { $waiting } esperam por você
        }
    }
   *[no] { $count ->
        [0] { $player } não tem partidas em andamento.
       *[other] **Partidas de** { $player }
    }
}
games-finished = { $count ->
    [0] Não há partidas encerradas para mostrar.
   *[other] { $mine ->
        [yes] **Suas partidas encerradas**
       *[no] **Partidas encerradas de** { $player }
    }
}
games-game = { $state ->
    [yours] 🟢 **Partida { $game }** x { $opponent } · **sua vez**
    [owner] **Partida { $game }** x { $opponent } · falta jogar
    [won] **Partida { $game }** x { $opponent } · vitória
    [lost] **Partida { $game }** x { $opponent } · derrota
    [drawn] **Partida { $game }** x { $opponent } · empate
    [aborted] **Partida { $game }** x { $opponent } · anulada
   *[opponent] **Partida { $game }** x { $opponent } · aguardando
}
games-due = { $late ->
    [yes] ⌛ o prazo acabou { $time }
   *[no] prazo { $time }
}
games-private = privada
games-elsewhere = -# Você tem mais { $count } em outros lugares. `/hive games` na sua DM comigo mostra todas.
games-offer = { $kind ->
    [draw] empate proposto
   *[takeback] pedido para voltar
}
games-challenge = { $direction ->
    [from] 🐝 Desafio de { $player }
    [to] Seu desafio para { $player }
   *[open] Seu desafio aberto
}

## Outras respostas

resign-ask = { $loses ->
    [yes] Desistir da partida { $game }? A vitória fica com { $opponent }.
   *[no] Sair da partida { $game } contra { $opponent }? Como ainda falta alguém fazer a primeira jogada, ela será anulada, sem resultado.
}
dismissed = Nada foi alterado.
export = Partida { $game }, { $format ->
    [pgn] em Hive PGN, para o Mzinga e o hivegame.com.
   *[uhp] no formato UHP, que o Mzinga e outros programas de Hive leem.
}

plan-heading = **Planejando a partida { $game }.** Teste jogadas dos dois lados: só você vê, e nada é jogado.
plan-can-save = Faça a jogada do adversário e a sua resposta e toque em **Salvar linha**: se ela acontecer, eu respondo por você na hora.
plan-turn = Vez das { $side }.
plan-saved = Linha salva.{ $replaced ->
    [0] {""}
    [one] {" "}Ela substitui 1 que dava outra resposta.
   *[other] {" "}Ela substitui { $replaced } que davam outra resposta.
}
plan-removed = Linha removida.
plan-list = { $count ->
    [0] Você não tem jogadas programadas na partida { $game }.
   *[other] **Suas jogadas programadas na partida { $game }.** Cada linha traz a jogada do adversário, a sua resposta e assim por diante. Ninguém mais as vê.
}
plan-first-pair = Se o adversário { $theirs }, você vai { $mine }.
plan-remove-menu = Remover uma linha
plan-remove = Remover a linha { $number }

settings = { $changed ->
        [yes] **Configurações salvas.**
       *[no] **Suas configurações.**
    } Elas valem onde quer que você jogue. Mude cada uma no seu menu.
setting-notices = Avisos
setting-language = Idioma
setting-confirm = Jogadas digitadas
setting-confirm-taps = Jogadas por toque
vacation-on = 🌴 Você está de férias até { $time }, com os relógios parados. Ainda pode jogar, se quiser. Dias restantes neste ano: { $left }.
vacation-off = Você não está de férias. Dias restantes neste ano: { $left }. As férias param os seus relógios.
vacation-menu = Sair de férias
vacation-days = { $days ->
        [one] 1 dia
       *[other] { $days } dias
    }
forget-ask = Isso **abandona todas as suas partidas**, onde quer que estejam, e apaga o seu id, nomes, configurações, planos e ratings. Seus adversários ficam com as partidas, contra “alguém que saiu”. Não dá para desfazer.
forget-done = Suas partidas foram encerradas, e apaguei tudo o que guardava sobre você. As mensagens já publicadas continuam no Discord.
admin-settings = { $changed ->
    [yes] **Configurações salvas.**
   *[no] **Configurações deste servidor.** Mude-as com as opções de `/hive-admin settings`.
}
    Canal das partidas: { $channel }
    Tabuleiros antigos: { $pictures ->
        [yes] mantêm a imagem
       *[no] viram uma linha
    }
    Um tópico por partida: { $threads ->
        [yes] sim
       *[no] não
    }
    Padrão: { $terms }
    Idioma: { $language }
admin-any-channel = onde o desafio for feito
admin-channel-closed = ⚠️ **Não consigo postar em { $channel }.** Enquanto eu não tiver Ver canal, Enviar mensagens e Anexar arquivos lá, as partidas que forem para lá só chegam aos jogadores por mensagem direta.

## Histórico, replays e registros

history-at = { $ply ->
    [0] Antes da primeira jogada.
   *[other] Jogada { $ply } de { $last }: { $report }
}
history-jump-label = Número da jogada, de 0 a { $last }
replay-alt-text = Animação de uma partida de Hive, jogada a jogada. Jogadas: { $count }.
export-not-tournament = ⚠️ Programas que usam as regras de torneio vão recusar a jogada { $number }, { $notation }. { $rule }
import-heading = **Partida importada** · ⚪ { $white } x ⚫ { $black }
import-finished = -# Só você a vê, por 7 dias. Ela não conta como partida jogada aqui.
import-unfinished = A partida não terminou. **Desafiar daqui** convida qualquer pessoa a continuá-la; para chamar alguém, use `/hive challenge position:import`.
record-won = 🏆 O registro dá a vitória às { $side }.
record-drawn = 🤝 O registro dá empate.
record-aborted = O registro diz que a partida foi anulada.
record-refused = Não consegui ler essa partida. { $cause }
record-too-large = O arquivo passa de { $limit } MB. Envie um que tenha só a partida.
record-too-long = Ela tem mais de { $limit } jogadas, que é o limite.
record-unknown = Envie um texto UHP, uma lista de jogadas, um Hive PGN ou um .sgf do BoardSpace.
record-variant = “{ $name }” não é uma variante que eu jogo. Jogo a Base, com ou sem M, L e P.
record-unclosed = Um colchete ou chave abre na linha { $line } e nunca fecha.
record-unreadable = Na linha { $line }, não entendi “{ $text }”.
record-move = Linha { $line }, jogada { $number }, “{ $text }”: { $cause }
record-not-notation = Isso não é notação, como `wA1 -bQ`.
record-no-destination = Falta o destino.
record-no-landmark = { $piece } não está na mesa.
remark-several-games = Há várias partidas, e esta é a primeira.
remark-colors-swapped = As Pretas começaram, então as cores foram trocadas.
remark-type-inferred = O tipo de jogo não foi informado, então o deduzi das peças jogadas.
remark-result-ignored = O resultado informado não está claro ou não bate com as jogadas, e foi ignorado.
remark-past-repetition = A partida continua depois de um empate por repetição na jogada { $number }.
remark-miscounted = A linha { $line } conta as jogadas de outro jeito, então pode faltar alguma.
remark-text-skipped = Pulei texto que não faz parte da partida, a começar pela linha { $line }.

## Análises

review-working = Analisando a partida… { $bar } { $percent }%
review-failed = A análise foi interrompida. Peça de novo, por favor.
review-lead = O gráfico mostra quem estava melhor a cada jogada, na estimativa do computador. { $count ->
    [0] Nenhuma jogada decidiu a partida sozinha.
    [one] Uma jogada pesou mais:
   *[other] Estas jogadas pesaram mais:
}
review-alt-text = Gráfico de quem estava melhor a cada jogada. A mensagem lista os momentos decisivos.
review-point = A jogada { $number }, das { $side }, { $notation }, { $what }
review-missed-win = deixou passar uma vitória forçada em { $moves }.
review-allowed-win = permitiu uma vitória forçada em { $moves }.
review-lost-ground = fez as chances caírem de uns { $before }% para { $after }%.
review-better = Era melhor, como na imagem: { $order } · { $notation }

## O clube

date = { $day }/{ $month }/{ $year }
tally = { $won } { $won ->
    [1] vitória
   *[other] vitórias
}, { $drawn } { $drawn ->
    [1] empate
   *[other] empates
}, { $lost } { $lost ->
    [1] derrota
   *[other] derrotas
}
profile-rating = Rating: **{ $rating }**{ $provisional ->
    [yes] {" "}(provisório)
   *[no] {""}
}, depois de { $count ->
    [one] 1 partida
   *[other] { $count } partidas
} valendo rating
profile-unrated = Ainda sem rating. `/hive challenge rated:true` começa uma partida valendo rating.
profile-color = De { $side }: { $tally }
profile-head-to-head = Você contra essa pessoa: { $tally }
profile-puzzles = Problemas resolvidos: { $solved } · sequência: { $streak } · recorde: { $best }
profile-alt-text = Gráfico do rating ao longo do tempo, de { $first } a { $last }.
leaderboard = { $count ->
    [0] Ninguém tem rating aqui ainda. `/hive challenge rated:true` começa uma partida valendo rating.
   *[other] **Ranking**
}
leaderboard-provisional = -# Um rating com ? é provisório: vem de poucas partidas.

puzzle-heading = **Problema:** você joga com as { $side }. Cerque a rainha adversária { $moves ->
    [one] com esta jogada.
   *[other] em { $moves } jogadas, contra qualquer defesa.
}{ $rules ->
    [tournament] {" "}(Regras de torneio.)
   *[classic] {""}
}
puzzle-defender = Computador
puzzle-right = ✅ Isso!
puzzle-wrong = ❌ Assim não dá para vencer a tempo. A posição continua a mesma: tente de novo.
puzzle-solved = 🎉 **Resolvido!**
puzzle-hint = 💡 Jogue { $piece }.
puzzle-solution = **A solução:**

which-league = De qual liga você está falando?
league-number = Liga { $number }
league-open = Pontos corridos para { $fewest } a { $most } pessoas: todos contra todos, { $cycles ->
    [double] em turno e returno
   *[single] em turno único
}, com { $games ->
    [one] uma partida por vez
   *[other] até { $games } partidas por vez
}. Perder o prazo é derrota. Toque em **Entrar** para jogar; quem organiza toca em **Começar**.
    -# { $terms }
league-entrants = { $count ->
    [0] Não há ninguém nela.
   *[other] Participantes ({ $count }): { $names }
}
league-running = Em andamento. Partidas por terminar: { $left } de { $total }. Começo cada uma assim que as duas pessoas estão livres.
league-won = { $named ->
    [yes] { $count ->
        [one] 🏆 { $winners } venceu a liga!
       *[other] 🏆 { $winners } dividem o primeiro lugar!
    }
   *[no] 🏆 { $count } pessoas dividem o primeiro lugar!
}
league-cancelled = A liga foi cancelada. As partidas em andamento podem ser terminadas, mas não contam mais para ela.
league-alt-text = Tabela cruzada da liga. A mensagem traz cada linha: posição, nome, pontos e os resultados contra cada participante, em ordem.
league-leave-ask = Sair da { $title }? Você perde as partidas da liga em andamento e, por W.O., as que faltam.
league-left = Você saiu da { $title } e perdeu por W.O. as partidas que faltavam.
league-cancel-ask = Cancelar a { $title }? Nenhuma outra partida dela vai começar, e ninguém a vence.

## Recusas e falhas

refusal-not-in-server = Ratings e ligas são de cada servidor. Use isso em um que tenha me adicionado.
refusal-unknown-command = Não tenho esse comando. Veja como jogar em `/hive help`.
refusal-unknown-button = Esse botão não funciona mais. Suas partidas estão em `/hive games`.
refusal-bad-option = Não consigo usar esse valor em `{ $option }`. Escolha um dos que o Discord sugere.
refusal-managers-only = Só quem pode gerenciar este servidor faz isso. Peça a uma dessas pessoas.
refusal-too-fast = Isso me dá trabalho, então são até { $limit } pedidos assim por minuto. Tente de novo daqui a pouco.
refusal-challenge-self = Não dá para se desafiar. Indique outra pessoa, ou deixe `opponent` em branco para convidar qualquer pessoa.
refusal-challenge-bot = Outros bots não jogam Hive. Indique uma pessoa, ou deixe `opponent` em branco para convidar qualquer pessoa.
refusal-challenge-outsider = Essa pessoa não está neste servidor. Convide-a para cá antes.
refusal-challenge-closed = Esse desafio já foi respondido, foi cancelado ou expirou. Faça outro com `/hive challenge`.
refusal-needs-opponent = Uma partida privada precisa de um `opponent`. Escolha alguém com `/hive challenge private:true` onde vocês conversam, ou experimente `/hive computer`.
refusal-own-dm-closed = Uma partida privada é jogada na sua DM comigo, e não consigo te mandar mensagem direta, então ninguém foi desafiado. Permita mensagens diretas de um servidor em que eu esteja, ou me adicione aos seus apps, e tente de novo.
refusal-dm-closed = Uma partida privada é jogada na DM de cada um comigo, e não consigo mandar mensagem direta para { $player }, então o desafio foi retirado. A pessoa pode permitir mensagens diretas de um servidor em que eu esteja, ou me adicionar aos apps dela. Ou deixe `private` de fora.
refusal-blocked = { $player } não está aceitando partidas com você.
refusal-block-self = Não dá para se bloquear.
refusal-too-many-blocks = Você já bloqueou { $limit } pessoas, que é o máximo. Desbloqueie alguém primeiro.
refusal-own-challenge = Esse desafio é seu. Espere a resposta ou toque em **Cancelar**.
refusal-not-challenged = Esse desafio é para outra pessoa. Faça o seu com `/hive challenge`.
refusal-not-challenger = Só quem desafiou pode cancelar. Se o desafio é para você, toque em **Recusar**.
refusal-too-many-challenges = Você tem { $limit } desafios abertos, que é o limite. Cancele um em `/hive games`.
refusal-too-many-games = { $player } tem { $limit } partidas em andamento aqui, que é o limite. Uma precisa acabar antes.
refusal-position-breaks-rules = A jogada { $number } dessa posição fere as regras de torneio. { $rule } Escolha `rules:classic`.
refusal-position-has-other-bugs = Essa posição tem expansões diferentes das que você escolheu. Deixe `expansions` em branco.
refusal-position-over = Nessa posição a partida já acabou. Informe uma em que ainda dê para jogar.
refusal-no-import = Você não tem nenhuma partida importada. Traga uma com `/hive import` primeiro.
refusal-needs-clock = Partidas valendo rating ou de liga precisam de prazo. Escolha outro `time`.
refusal-never-rated = Partidas contra o computador ou a partir de uma posição nunca valem rating. Deixe `rated` em branco.
refusal-rated-needs-club = Só há rating em servidores que me adicionaram, e nunca em partidas privadas. Deixe `rated` de fora.
refusal-no-such-game = Não há essa partida aqui. `/hive games` mostra as suas.
refusal-no-games = Você não tem partida em andamento aqui. Comece uma com `/hive challenge`.
refusal-no-game-waiting = Nenhuma partida espera a sua jogada. Veja de quem é a vez em `/hive games`.
refusal-not-a-player = Só quem joga essa partida pode fazer isso. Comece a sua com `/hive challenge`.
refusal-not-your-turn = Quem joga agora é { $player }. Enquanto isso, use **Planejar** para testar jogadas em particular.
refusal-out-of-time = Seu prazo acabou, e isso encerra uma partida valendo rating ou de liga. O resultado sai em instantes.
refusal-game-over = Essa partida já acabou. Comece outra com **Revanche** ou `/hive challenge`.
refusal-game-running = Essa partida ainda está em andamento. Tente de novo quando ela acabar.
refusal-opponent-gone = Essa pessoa saiu. Procure outra com `/hive challenge`.
refusal-rematch-running = A revanche já começou. Aqui está ela.
refusal-stale = Isso valia para uma posição anterior, então nada foi jogado. A partida está assim agora.
refusal-offer-already-open = Isso já foi pedido e aguarda resposta. Veja em `/hive games`.
refusal-offer-repeated = Isso já foi recusado neste turno. Você pode pedir de novo depois da próxima jogada.
refusal-offer-closed = Essa proposta já foi respondida ou perdeu a validade. Veja a partida em `/hive board`.
refusal-own-offer = Essa proposta é sua. Espere a resposta do adversário.
refusal-nothing-to-take-back = Você ainda não jogou nesta partida, então não há jogada para voltar.
refusal-rated-takeback = Em partida valendo rating não se volta jogada. Use **Planejar** para testar antes de jogar.
refusal-computer-plays-on = O computador joga até o fim. Você pode voltar uma jogada ou desistir.
refusal-not-overdue = Seu adversário ainda tem tempo. Veja o prazo em `/hive board`.
refusal-own-deadline = Essa escolha é do seu adversário. Você ainda pode jogar enquanto a vitória não for reivindicada.
refusal-already-away = Você já está de férias. Encerre-as com `/hive vacation days:0` antes de tirar outras.
refusal-not-away = Você não está de férias. Para tirar, use `/hive vacation days:`.
refusal-too-few-vacation-days = Dos { $limit } dias de férias deste ano, você ainda tem { $left }. Peça no máximo isso.
refusal-import-one-of = Informe a partida em `file` ou em `text`, só num dos dois.
refusal-upload-unavailable = Não consegui baixar esse arquivo. Anexe-o de novo.
refusal-no-such-move = Essa jogada não existe nesta partida. Informe um número de 0 a { $last }.
refusal-draft-gone = Esse tabuleiro particular expirou. Abra outro.
refusal-draft-changed = Esse tabuleiro particular já mudou, então nada foi jogado. Use a mensagem mais recente dele ou abra outro.
refusal-draft-too-long = Um tabuleiro particular comporta { $limit } jogadas. Desfaça algumas ou recomece.
refusal-plan-on-own-turn = As jogadas são programadas na vez do adversário. Agora a vez é sua: toque em uma peça sob o tabuleiro.
refusal-plan-needs-answer = Uma linha precisa da jogada do adversário e da sua resposta. Faça as duas e salve.
refusal-plan-too-long = Uma linha salva comporta { $limit } jogadas. Desfaça algumas e salve.
refusal-too-many-plans = Você tem { $limit } linhas salvas nesta partida, que é o limite. Remova uma em **Linhas salvas**.
refusal-no-help = Essa posição é de uma partida sua contra outra pessoa, então o computador fica de fora. Peça de novo quando ela acabar.
refusal-search-busy = O computador não consegue cuidar disso agora. Tente de novo em um minuto.
refusal-review-running = A análise só sai depois que a partida acaba. Até lá, use **Planejar** para testar jogadas.
refusal-nothing-to-review = Essa partida é curta demais para analisar. Analise uma em que os dois lados tenham jogado.
refusal-no-such-league = Essa liga não existe neste servidor. Crie uma com `/hive-club league create`.
refusal-too-many-leagues = Cada pessoa pode organizar { $own } ligas por vez, e um servidor, { $limit }. Termine ou cancele uma antes.
refusal-league-name-too-long = O nome da liga pode ter até { $limit } caracteres. Escolha um mais curto.
refusal-already-in-league = Você já está nessa liga. As partidas começam quando quem organiza der a largada.
refusal-not-in-league = Você não está nessa liga. Veja quem está em `/hive-club league standings`.
refusal-league-full = Essa liga já tem { $limit } participantes. Crie outra com `/hive-club league create`.
refusal-league-too-small = Uma liga precisa de { $limit } participantes. Comece quando mais gente entrar.
refusal-league-started = Essa liga já começou. Veja como ela está em `/hive-club league standings`.
refusal-league-over = Essa liga já acabou. Crie outra com `/hive-club league create`.
refusal-not-organiser = Só quem organiza a liga ou gerencia o servidor pode fazer isso. Peça a uma dessas pessoas.
fault-not-saved = Isso não foi salvo: estou sem acesso aos meus dados agora. Tente de novo daqui a pouco.
fault-damaged = Não consigo ler o que está guardado sobre isso. As outras partidas não foram afetadas. Avise quem hospeda este bot.
canned-busy = Estou ocupado demais agora e não fiz nada. Tente de novo daqui a pouco.
canned-fault = Desculpe, algo deu errado do meu lado. Veja como estão as coisas em `/hive games` e tente de novo.
canned-posted = Feito. A novidade sai em seguida no canal da partida.
canned-unsent = Desculpe, o Discord não aceitou minha resposta. O que você fez está salvo: veja em `/hive games`.
canned-file-refused = -# O Discord não aceitou o arquivo que ia junto.
canned-made-private = Só você vê essa mensagem: neste servidor, o Discord deixa privadas as respostas de apps que ele não adicionou, a menos que você tenha **Usar apps externos**. Eu aviso a outra pessoa por mensagem direta, se der. Peça essa permissão a um administrador, ou joguem em uma DM.

## Botões

button-accept = Aceitar
button-decline = Recusar
button-block = Bloquear
button-cancel = Cancelar
button-confirm = Confirmar
button-back = Voltar
button-move = Jogar
button-other-move = Outra jogada
button-other-piece = ◀ Outra peça
button-other-cell = ◀ Outra casa
button-stuck = Por que não move?
button-next-game = Próxima partida
button-plan = Planejar
button-more = Mais
button-rematch = Revanche
button-board = Tabuleiro
button-describe = Posição em texto
button-rules = Regras
button-export = Exportar UHP
button-export-pgn = Exportar PGN
button-history = Histórico
button-replay = Replay
button-first = ⏮ Início
button-step-back = ◀ Voltar
button-step-forward = Avançar ▶
button-last = Fim ⏭
button-jump = Ir para a jogada
button-challenge-from = Desafiar daqui
button-draw = Propor empate
button-takeback = Pedir para voltar jogada
button-resign = Desistir
button-keep-playing = Continuar jogando
button-accept-offer = { $kind ->
    [draw] Aceitar empate
   *[takeback] Deixar voltar
}
button-decline-offer = { $kind ->
    [draw] Recusar empate
   *[takeback] Não deixar voltar
}
button-claim = Reivindicar a vitória
button-give-time = Dar mais tempo
button-undo = Desfazer
button-restart = Recomeçar
button-save-line = Salvar linha
button-plans = Linhas salvas
button-new-line = Planejar outra linha
button-my-games = Minhas partidas
button-settings = Configurações
button-vacation = Férias
button-forget = Apagar meus dados
button-open-challenge = Desafio aberto
button-finished = Partidas encerradas
button-running = Em andamento
button-previous = Anterior
button-next = Próxima
button-move-in = Jogar na partida { $number }
button-challenge = { $direction ->
    [from] Desafio de { $player }
    [to] Cancelar: { $player }
   *[open] Cancelar desafio aberto
}
button-play-computer = Jogar com o computador
button-hint = Dica
button-review = Análise
button-graph = Gráfico
button-better-move = Melhor jogada { $number }
button-practise = Achar a vitória que escapou
button-puzzle = Resolver um problema
button-solution = Solução
button-next-puzzle = Próximo problema
button-same-difficulty = Outro do mesmo nível
button-leaderboard = Ranking
button-join = Entrar
button-leave = Sair
button-start = Começar
button-standings = Classificação
button-end-vacation = Encerrar as férias
button-any-channel = Jogar em qualquer canal

## Ajuda e regras

help = **Hive: cerque a rainha adversária para vencer.**
    1. **Comece:** desafie alguém com `/hive challenge`; a pessoa toca em **Aceitar**.
    2. **Jogue:** toque em uma peça sob o tabuleiro, depois em um número e em **Confirmar**.
    3. **Sem pressa:** eu aviso quando for sua vez. Suas partidas ficam em `/hive games`.
    Nunca jogou? Toque em **Regras**. Prefere digitar? `/hive move formiga à esquerda da rainha preta`
    -# Veja também: `/hive computer`, `/hive-club`, `/hive settings`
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

## Comandos

command-hive = Jogue Hive por correspondência
command-hive-challenge = Desafie alguém, ou qualquer pessoa, para uma partida
command-hive-move = Faça uma jogada digitando
command-hive-board = Veja o tabuleiro de uma partida, em particular
command-hive-games = Suas partidas, primeiro as que esperam por você
command-hive-resign = Desista de uma partida
command-hive-draw = Proponha empate
command-hive-takeback = Peça para voltar sua última jogada
command-hive-export = Baixe uma partida como arquivo
command-hive-history = Percorra as jogadas de uma partida
command-hive-replay = Assista a uma partida como animação
command-hive-import = Veja uma partida de outro site ou programa
command-hive-help = Como começar e jogar
command-hive-rules = As regras, com imagens
command-hive-vacation = Pare seus relógios por alguns dias
command-hive-settings = Seus avisos, idioma e confirmações
command-hive-block = Recusar os desafios de alguém, ou desbloquear
command-hive-forget-me = Desista das suas partidas e apague tudo o que está guardado sobre você
command-hive-computer = Jogue contra o computador
command-hive-review = Veja quem estava melhor numa partida encerrada e o que a decidiu
command-hive-club = Ratings, ligas e problemas
command-hive-club-profile = Rating, resultados e sequência de problemas de alguém
command-hive-club-leaderboard = Os ratings deste servidor
command-hive-club-puzzle = Ache a vitória em 1, 2 ou 3 jogadas
command-hive-club-league = Ligas de pontos corridos
command-hive-club-league-create = Crie uma liga para outras pessoas entrarem
command-hive-club-league-join = Entre numa liga
command-hive-club-league-leave = Saia de uma liga
command-hive-club-league-start = Comece as partidas de uma liga
command-hive-club-league-standings = A classificação de uma liga
command-hive-club-league-cancel = Cancele uma liga
command-hive-admin = Configure o Hive neste servidor
command-hive-admin-settings = Veja ou mude as configurações deste servidor
command-hive-admin-abort = Anule uma partida, sem resultado
option-opponent = Quem desafiar; deixe em branco para convidar qualquer pessoa
option-color = Sua cor; as Brancas começam (padrão: sorteio)
option-expansions = Insetos extras: mosquito, joaninha, tatuzinho
option-rules = O conjunto de regras
option-time = O tempo para cada jogada
option-move = Como "formiga à esquerda da rainha preta" ou wA1 -bQ
option-game = O número da partida
option-position = Um texto UHP de onde começar, ou "import" para a sua última importação
option-private = Jogar na DM de cada um com o bot, sem aparecer em listas (padrão: não)
option-format = O formato do arquivo (padrão: UHP)
option-file = Texto UHP, lista de jogadas, Hive PGN ou arquivo do BoardSpace
option-text = Texto UHP ou lista de jogadas
option-show = Partidas em andamento ou encerradas
option-player = De quem (padrão: você)
option-hive-block-player = Quem bloquear (deixe em branco para ver sua lista)
option-topic = O que explicar
option-days = Quantos dias; 0 encerra as férias
option-notices = Como avisar você das suas partidas
option-language = O idioma das suas mensagens particulares
option-hive-admin-settings-language = O idioma das mensagens públicas
option-confirm = Mostrar uma prévia antes de fazer uma jogada digitada
option-confirm-taps = Mostrar uma prévia com Confirmar antes de uma jogada por toque (padrão: sim)
option-keep-pictures = Manter a imagem de cada tabuleiro antigo, em vez de reduzi-lo a uma linha
option-channel = O canal para onde vão as novas partidas
option-threads = Criar um tópico para cada partida
option-level = De 1, para a primeira partida, a 5, força máxima (padrão: 1)
option-rated = Valer rating: não se volta jogada, e perder o prazo é derrota (padrão: não)
option-difficulty = Em quantas jogadas se vence (padrão: cresce com a sua sequência)
option-name = O nome da liga
option-rounds = Se cada dupla joga uma ou duas vezes
option-games = O máximo de partidas simultâneas por pessoa (padrão: 2)
option-league = O número da liga
choice-color-white = Brancas
choice-color-black = Pretas
choice-color-random = Sorteio
choice-expansions-none = Nenhuma
choice-expansions-M = Mosquito
choice-expansions-L = Joaninha
choice-expansions-P = Tatuzinho
choice-expansions-ML = Mosquito e joaninha
choice-expansions-MP = Mosquito e tatuzinho
choice-expansions-LP = Joaninha e tatuzinho
choice-expansions-MLP = Todas as três
choice-rules-classic = Clássicas
choice-rules-tournament = De torneio
choice-time-1d = 1 dia
choice-time-2d = 2 dias
choice-time-3d = 3 dias
choice-time-7d = 7 dias
choice-time-14d = 14 dias
choice-time-none = Sem limite
choice-format-uhp = Texto UHP
choice-format-pgn = Hive PGN
choice-difficulty-1 = Vitória em 1
choice-difficulty-2 = Vitória em 2
choice-difficulty-3 = Vitória em 3
choice-rounds-single = Turno único
choice-rounds-double = Turno e returno
choice-show-running = Em andamento
choice-show-finished = Encerradas
choice-notices-mention = Menção
choice-notices-dm = Mensagem direta
choice-notices-none = Nenhum
choice-language-auto = O mesmo do Discord
choice-confirm-false = Jogar na hora
choice-confirm-true = Mostrar prévia antes
choice-confirm-taps-true = Pedir confirmação
choice-confirm-taps-false = Jogar sem perguntar
choice-topic-goal = O objetivo
choice-topic-placing = Como colocar peças
choice-topic-one-hive = Uma só colmeia
choice-topic-gates = Passagens estreitas
choice-topic-queen = Rainha
choice-topic-beetle = Escaravelho
choice-topic-spider = Aranha
choice-topic-grasshopper = Gafanhoto
choice-topic-ant = Formiga
choice-topic-mosquito = Mosquito
choice-topic-ladybug = Joaninha
choice-topic-pillbug = Tatuzinho
choice-topic-picture = Como ler a imagem
choice-topic-endings = Como a partida acaba
choice-topic-notation = Notação
choice-topic-rule-sets = Clássicas e de torneio


## The terminal

local-player = Jogador { $number }
local-computer = o computador
local-welcome =
    Hive para duas pessoas em um só teclado. Cerque a rainha adversária para vencer.
    Digite uma jogada, como wA1 ou formiga, ou um número mostrado entre [colchetes].
    ? sugere jogadas, e /help explica o resto.
local-help =
    Neste teclado:
      wA1 -bQ    faz uma jogada, assim como: formiga à esquerda da rainha preta
      2          escolhe a opção marcada com [2]
      ?          sugere jogadas, e formiga? as das formigas
      Enter      mostra o tabuleiro de novo
      /switch    age como o outro jogador; a vez passa sozinha
      /quit      sai; todas as jogadas já estão salvas
    Um sinal antes ou depois de uma peça indica uma casa ao lado dela:
    { "    \\bQ   bQ/" }
    { "  -bQ   bQ   bQ-" }
    { "    /bQ   bQ\\" }
    No tabuleiro, * marca a última jogada, e um número sob uma peça é a altura da pilha.
local-commands = Comandos, com opções escritas como nome:valor. A palavra hive é opcional.
local-goodbye = Salvo em { $path }. Execute o mesmo comando para continuar.
local-hand-white = Mão das brancas
local-hand-black = Mão das pretas
local-stack = Pilha, de cima para baixo
local-saved = Salvo: { $path }
local-not-saved = Não foi possível salvar { $path }: { $cause }
local-no-suggestions = Nada corresponde. Pressione Enter para ver o tabuleiro.
local-no-such-choice = Nenhuma opção tem o número { $number }. Pressione Enter para ver o tabuleiro e as opções.
local-no-such-command = Esse comando não existe. /help lista todos.
local-usage = Escreva assim: { $usage }
local-bad-value = { $option } não pode ser "{ $value }". Valores aceitos: { $expected }
local-unreadable-file = Não foi possível ler { $path }: { $cause }
local-line-too-long = Essa linha é longa demais.
local-side-board = Este tabuleiro não é a partida, e suas jogadas são escolhidas pelo número. /hive board volta à partida.
