review-working = Revisando a partida… { $bar } { $percent }%
review-failed = A revisão foi interrompida. Peça de novo, por favor.
review-alt-text = Gráfico de quem estava melhor a cada jogada. A mensagem lista os momentos decisivos.
review-line = Poderia seguir assim: { $line }
review-lead = O gráfico mostra quem estava melhor a cada jogada, na estimativa do computador. { $count ->
    [0] Nenhuma jogada mudou muita coisa.
    [one] Uma jogada pesou mais:
   *[other] Estas jogadas pesaram mais:
}
review-cost-most = { $who ->
    [you] **A jogada { $number } foi a que mais custou a você.**
   *[other] **A jogada { $number } ({ $player }) foi a que custou mais caro.**
}
review-stretch = **Nenhuma jogada se destaca sozinha.** { $who ->
    [you] As que mais custaram a você vieram entre as jogadas { $first } e { $last }.
   *[other] As que custaram mais caro ({ $player }) vieram entre as jogadas { $first } e { $last }.
}
review-no-mistake = { $who ->
    [you] **O computador não vê nenhum grande erro seu.**
   *[other] **O computador não vê nenhum grande erro de quem perdeu ({ $player }).**
} A partida foi escapando aos poucos.
review-had-chances = { $who ->
    [you] **Você ainda tinha boas chances** quando a partida acabou.
   *[other] **Quem perdeu ({ $player }) ainda tinha boas chances** quando a partida acabou.
}
review-last-moves = Só as últimas { $count } jogadas foram revisadas.
review-point = Na jogada { $number }{ $who ->
    [you] , você escolheu { $order }.
   *[other] {" "}(**{ $player }**), a escolha foi { $order }.
}
review-missed-win = Isso deixou passar uma vitória forçada em { $moves ->
    [one] uma jogada
   *[other] { $moves } jogadas
}.
review-allowed-win = Isso permitiu uma vitória forçada em { $moves ->
    [one] uma jogada
   *[other] { $moves } jogadas
}.
review-lost-ground = Isso fez { $who ->
    [you] as suas
   *[other] as
} chances caírem de uns { $before }% para { $after }%.
review-best-move = ⭐ { $who ->
    [you] A sua melhor jogada foi a { $number }: { $order }.
   *[other] **{ $player }**: a melhor jogada foi a { $number }, { $order }.
}
review-better = 🟠 marca essa jogada. 🔵 Era melhor { $order }, na casa marcada com 1.
reason-suffered = O resultado foi este: { $fact }. Depois da melhor jogada, nenhuma resposta consegue isso.
reason-not-escaped = Um problema ficou sem solução: { $fact }. A melhor jogada resolve isso, seja qual for a resposta.
reason-released = Esta vantagem se perdeu: { $fact }. A melhor jogada a mantém, seja qual for a resposta.
reason-not-imposed = A melhor jogada garante isto, seja qual for a resposta: { $fact }.
gain-imposes = Ela garante isto, seja qual for a resposta: { $fact }.
gain-ends = Ela resolve este problema, seja qual for a resposta: { $fact }.
restraint-queen-covered = a rainha { piece-color }a fica coberta e não pode se mover
restraint-queen-trapped = a rainha { piece-color }a fica sem saída
restraint-sides = a rainha { piece-color }a { $count ->
    [6] fica cercada
   *[other] fica com pelo menos { $count } dos seis lados ocupados
}
restraint-pinned = { $piece } não pode sair sem partir a colmeia
restraint-covered = { $piece } fica debaixo de uma peça adversária
