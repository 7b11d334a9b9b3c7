## Desafios

challenge = 🐝 { $opponent }, { $challenger } desafia você para uma partida de Hive!
challenge-rematch = 🐝 { $opponent }, { $challenger } quer uma revanche!
challenge-open = 🐝 { $challenger } quer jogar Hive. É só aceitar!
challenge-whoever-accepts = Quem aceitar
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
challenge-series = 🔁 É uma série: quando uma partida acaba, a próxima começa com as cores trocadas. Qualquer um dos dois pode encerrá-la.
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
