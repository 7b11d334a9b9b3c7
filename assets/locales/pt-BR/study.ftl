## Revisões, análises, histórico e replays

review-working = Revisando a partida… { $bar } { $percent }%
review-failed = A revisão foi interrompida. Peça de novo, por favor.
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
plan-can-save = Faça a jogada do adversário e a sua resposta e toque em **Salvar linha**: se ela acontecer, eu respondo por você na hora.
plan-saved = Linha salva.{ $replaced ->
    [0] {""}
    [one] {" "}Ela substitui 1 que dava outra resposta.
   *[other] {" "}Ela substitui { $replaced } que davam outra resposta.
}
plan-removed = Linha removida.
plan-list = { $count ->
    [0] Você não tem jogadas programadas na partida { $game }.
   *[other] **Suas jogadas programadas na partida { $game }.** Cada linha traz a jogada do adversário, a sua resposta e assim por diante. Só você vê.
}
plan-first-pair = Se o adversário { $theirs }, você vai { $mine }.
plan-remove-menu = Remover uma linha
plan-remove = Remover a linha { $number }
history-at = { $ply ->
    [0] Antes da primeira jogada.
   *[other] Jogada { $ply } de { $last }: { $report }
}
history-jump-label = Número da jogada, de 0 a { $last }
replay-alt-text = Animação de uma partida de Hive, jogada a jogada. Jogadas: { $count }.
plan-played = ⏩ Sua jogada programada foi feita.
analysis-heading = -# Análise: jogue pelos dois lados. Só você vê, e nada vale para a partida.
analysis-line = { $ply ->
    [0] Desde o início
   *[other] Depois da jogada { $ply }
}{ $tried ->
    [0] :
    [one] , com 1 jogada testada:
   *[other] , com { $tried } jogadas testadas:
}
analysis-turn = Vez das { $side }.
analysis-can-play = É a sua vez na partida, então dá para fazer a primeira dessas jogadas.
analysis-engine = 💡 O computador jogaria isto, e dá uns { $chance }% para as { $side }.
shared-by = -# Compartilhado por { $player }
shared-heading = **Partida compartilhada**
review-lost-at = **As { $side } perderam a partida na jogada { $number }** e não se recuperaram mais.
review-lost-at-end = **As { $side } ainda tinham boas chances** quando a partida acabou.
review-beside = 🟠 O que foi jogado: { $played }
    🔵 O melhor, marcado com 1: { $better }
review-line = Poderia seguir assim: { $line }
reason-suffered = Depois da jogada { $number }, { $fact }. A melhor jogada evita isso.
reason-not-escaped = Depois da jogada { $number }, { $fact }, como antes. A melhor jogada resolve isso.
reason-released = Até ali, { $fact }. Depois da jogada { $number }, já não era assim, e a melhor jogada mantém a pressão.
reason-not-imposed = Havia uma linha em que, depois da jogada { $number }, { $fact }.
restraint-queen-covered = a rainha das { color } estava coberta
restraint-queen-trapped = a rainha das { color } estava sem saída
restraint-sides = a rainha das { color } { $count ->
    [6] estava cercada
   *[other] tinha pelo menos { $count } lados ocupados
}
restraint-pinned = { $piece } não podia sair sem partir a colmeia
restraint-covered = { $piece } estava debaixo de uma peça adversária
restraint-free = { $count ->
    [0] nenhuma peça das { color } podia se mover
    [one] só uma peça das { color } podia se mover
   *[other] no máximo { $count } peças das { color } podiam se mover
}
