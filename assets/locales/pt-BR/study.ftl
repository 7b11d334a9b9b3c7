## Revisões, análises, histórico e replays

plan-can-save = Faça a jogada do adversário e a sua resposta e aperte **Salvar linha**: se ela acontecer, eu respondo por você na hora.
plan-offer = **{ button-confirm }** faz só esta jogada. **{ button-play-line }** também programa estas, que eu faço por você na hora:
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
analysis-ahead = À frente: { $line }
analysis-branches = Ir para uma variante ({ $count })
analysis-branch-length = Jogadas testadas: { $count }
analysis-note-label = Sua nota particular sobre esta posição
analysis-can-play = É a sua vez na partida, então dá para fazer a primeira dessas jogadas.
analysis-engine = 💡 O computador jogaria isto, e dá uns { $chance }% para as { $side }.
shared-by = -# Compartilhado por { $player }
shared-heading = **Partida compartilhada**
