## Escolha por toques

picker-choose-piece = Escolha uma peça. As que têm + estão na mão.
picker-no-queen = Escolha uma peça para colocar. As peças só se movem depois que a rainha delas entra.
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
stuck-no-destination = ❌ { $pieces }: o movimento dessa peça não chega a nenhuma casa.
warning-own-queen = ⚠️ **Esta jogada perde a partida:** ela cerca a sua própria rainha.

## Tabuleiros

game-number = Partida { $number }
game-title = { game-number } · { $white } x { $black }
series-title = Série · { $white } x { $black }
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
handicap-bugs = { $count ->
        [one] 1 { $bug }
       *[other] { $count } { $bug }s
    }
handicap-given = { $player } { $mover ->
        [side] jogam
       *[player] joga
    } sem { $pieces }.
handicap-give = Eu jogo sem { $pieces }
handicap-take = Meu rival joga sem { $pieces }
handicap-level = Os dois lados têm todas as peças.
handicap-auto = A vantagem muda uma peça a cada vitória.
terms-league = { $league } · { $terms }{ $rated ->
    [yes] {""}
   *[no] {" "}· perder o prazo é derrota imediata
}
rating-changes = 📈 Ratings: { $changes }
score = ⚔️ Placar: { $first } { $wins }–{ $losses } { $second }{ $drawn ->
        [0] {""}
        [one] , e 1 empate
       *[other] , e { $drawn } empates
    }
rating-too-short = Não valeu rating: uma partida conta depois de { $limit } turnos de cada lado.
turn-computer = O computador está pensando…
turn = { $addressed ->
    [yes] { $player }, é a sua vez ({ $side }).
   *[no] Agora joga { $player } ({ $side }).
}
deadline = O prazo acaba { $time }.
deadline-passed = O prazo acabou { $time }, mas ainda dá para jogar enquanto a vitória não for reivindicada.
deadline-on-vacation = O relógio está parado por causa das férias; o prazo acaba { $time }.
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
aborted-series = Esta partida foi cancelada, e não conta para nada.
aborted-removal = A partida acaba aqui, sem valer rating: a organização da liga tirou um dos jogadores.
won-correction = ✏️ { $winner } venceu: a organização da liga corrigiu o resultado.
drawn-correction = ✏️ Empate: a organização da liga corrigiu o resultado.
aborted-correction = ✏️ A partida fica sem resultado: foi anulada pela organização da liga.

caption-to-move = Joga agora
caption-winner = Venceu
caption-draw = Empate
caption-aborted = Anulada
caption-points = Pts
caption-buchholz = Buch.
caption-head-to-head = CD
caption-sonneborn-berger = SB
caption-queen-due = Rainha obrigatória
caption-handicap = Peças
caption-preview = Prévia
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
computer-adaptive-name = Computador { $level },{ $tenths }
caption-analysis = Análise
caption-lesson = Lição
picker-type-label = Exemplo: formiga à esquerda da rainha preta
terms-bank = banco de tempo de { $days ->
    [one] 1 dia
   *[other] { $days } dias
}, que ganha { $hours ->
    [24] um dia
   *[other] { $hours } horas
} a cada jogada, até { $most } dias
banks = ⏳ Bancos de tempo: ⚪ { $white } · ⚫ { $black }
