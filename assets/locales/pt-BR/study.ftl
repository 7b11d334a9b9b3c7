## Análises, planos, histórico e replays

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
history-at = { $ply ->
    [0] Antes da primeira jogada.
   *[other] Jogada { $ply } de { $last }: { $report }
}
history-jump-label = Número da jogada, de 0 a { $last }
replay-alt-text = Animação de uma partida de Hive, jogada a jogada. Jogadas: { $count }.
